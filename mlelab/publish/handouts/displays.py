"""Code, output, tables and figures, cut to fit a page."""

import posixpath
import re
from base64 import b64decode
from copy import copy
from itertools import pairwise
from urllib.parse import unquote, urlsplit

from bs4 import Tag

from mlelab.publish.handouts.markup import call, quoted, replace

MOST_COLUMNS = 100  # style.typ shrinks code to fit; past this it would be too small to read
MOST_LINES = 40  # of output
MOST_ROWS = 20  # of a computed table
LANGUAGES = {"ipython3": "python", "python": "python", "default": "python", "r": "r"}


def convert_listings(article: Tag) -> None:
    for pre in article.select("pre"):
        wrapper = pre.find_parent(class_=re.compile("^highlight-")) or pre
        classes = " ".join(wrapper.get_attribute_list("class"))
        lines = [line.rstrip() for line in pre.get_text().expandtabs(4).strip("\n").splitlines()]
        output, keep = "output" in classes, MOST_LINES // 4
        if output and len(lines) > MOST_LINES:
            lines[keep:-keep] = [f"... {len(lines) - 2 * keep} lines left out ..."]
        language = re.search(r"highlight-(\w+)|$", classes)[1]  # type: ignore[index]
        text = quoted("\n".join(map(_folded, lines)))
        name = quoted(LANGUAGES.get(language, "txt"))
        replace(wrapper, f"printed({text})" if output else f"listing({text}, {name})")


def _folded(line: str) -> str:
    if len(line) <= MOST_COLUMNS:
        return line
    cut = line.rfind(" ", MOST_COLUMNS // 2, MOST_COLUMNS) + 1 or MOST_COLUMNS
    return line[:cut] + "\n" + _folded("  \N{RIGHTWARDS ARROW WITH HOOK} " + line[cut:])


def convert_tables(article: Tag) -> None:
    for table in article.select("table"):
        computed = table.find_parent(class_="cell_output") is not None
        rows = table.select("tbody > tr")
        if computed and len(rows) > MOST_ROWS:
            _shorten(rows)
        for cell in table.select(".text-right, .text-center"):
            cell["align"] = "right" if "text-right" in cell["class"] else "center"
        for columns in table.select("colgroup"):
            columns.decompose()
        frame = call(table.wrap(Tag(name="div")), "computed-table" if computed else "text-table")
        if caption := table.find("caption"):
            frame.insert_before(call(caption.extract(), "table-caption"))


def _shorten(rows: list[Tag]) -> None:
    for row, below in pairwise(rows):  # a label that spans rows must outlive the cut
        for column, cell in enumerate(row.select("td, th")):
            if (span := int(str(cell.attrs.pop("rowspan", 1)))) > 1:
                repeat = copy(cell)
                repeat["rowspan"] = str(span - 1)
                below.select("td, th")[column].insert_before(repeat)
    keep = MOST_ROWS // 4
    for cell in rows[keep].select("td, th"):
        cell.string = "\N{VERTICAL ELLIPSIS}"
    for row in rows[keep + 1 : -keep]:
        row.decompose()


def convert_figures(article: Tag, page: str) -> list[str]:
    """Returns the image files, relative to the site."""
    files = []
    for readout in article.select(".slider-readout"):
        readout.string = f"The site has a slider here, shown at {readout.get_text()}"
        call(readout, "readout")
    for image in article.select("img"):
        url, alt = urlsplit(str(image["src"])), " ".join(str(image.get("alt", "")).split())
        if not alt or "_images/" in alt or alt == posixpath.basename(url.path):  # Sphinx's filler
            caption = (image.find_parent("figure") or image).find("figcaption")
            alt = " ".join(caption.get_text().split()) if caption else "A figure"
        if url.scheme == "data":
            source = f"bytes({tuple(b64decode(url.path.partition(',')[2]))})"
        elif url.netloc:  # the build fetches nothing
            image.replace_with(f"[{alt}]")
            continue
        else:
            path = posixpath.join(posixpath.dirname(page), unquote(url.path))
            files.append(posixpath.normpath(path))
            source = quoted(f"/{files[-1]}")
        replace(image, f"picture({source}, {quoted(alt)})", inline=bool(image.find_parent("p")))
    for caption in article.select("figcaption"):
        call(caption, "caption")
    for figure in article.select("figure"):
        call(figure, "plate")
    return files
