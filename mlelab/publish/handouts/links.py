"""Cross-references, citations and footnotes."""

import posixpath
import re
from copy import copy
from urllib.parse import unquote, urlsplit

from bs4 import Tag

from mlelab.publish.handouts.markup import call, quoted, replace

# "Dwyer, Levin and Buttel (1990)" and its entry in a list of references share the two groups.
AUTHOR_YEAR = re.compile(r"([^\W\d][\w’-]*)\D{0,200}?[( ]((?:1[6-9]|20)\d\d[a-z]?)\b")
NAMES_ITS_PLACE = re.compile(r"\d\.\d|Chapter\s\d|^\d+$")
ENTRIES = ":is(section, li, dd) > p"


def label(page: str, anchor: str = "") -> str:
    return quoted(f"{page}#{anchor}")


def work(page: str, text: str) -> str:
    """What identifies a cited work that is listed on `page`. Empty for any other text."""
    found = AUTHOR_YEAR.match(" ".join(text.split()))
    return f"{page} {found[1]} {found[2]}" if found else ""


def mark_targets(article: Tag, page: str) -> None:
    for element in article.select("[id]"):
        anchor = Tag(name="span")
        inline = element.name == "dt" or element.find_parent("p") is not None
        replace(anchor, f"anchor({label(page, str(element['id']))})", inline=inline)
        del element["id"]
        if element.name in ("dt", "li") or element.has_attr("data-item"):
            element.insert(0, anchor)
        else:
            element.insert_before(anchor)


def inline_footnotes(article: Tag) -> None:
    for mark in article.select("a.footnote-reference"):
        if note := article.find("aside", id=str(mark["href"])[1:]):
            call(mark, "footnote", inline=True).clear()
            for paragraph in note.select("p"):
                mark.extend([*copy(paragraph).contents, " "])
    for element in article.select(".footnote-list, hr.footnotes"):
        element.decompose()


def convert_links(article: Tag, page: str) -> list[str]:
    """Returns the works that the page cites."""
    cited = []
    for link in article.select("a"):
        url, text = urlsplit(str(link.get("href", ""))), link.get_text()
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(url.path)))
        # Headings are repeated in running heads and the contents, where PDF/UA allows no link.
        if link.find_parent(re.compile(r"^h\d$")) or not link.has_attr("href"):
            link.unwrap()
        elif url.scheme:
            link.attrs = {"href": link["href"]}
        elif url.path and not path.endswith(".html"):  # a file to download
            link.unwrap()
        else:
            target = path.removesuffix(".html") if url.path else page
            cited.append(citation := work(target, text))
            clear = citation or NAMES_ITS_PLACE.search(text) or link.select(".std-term")
            place = "none" if clear else f"place-of({quoted(target)}, {quoted(text)})"
            call(link, f"xref({label(target, unquote(url.fragment))}, {place})", inline=True)
    return sorted(set(cited) - {""})
