"""One page of the site, as Typst markup."""

from dataclasses import dataclass

from bs4 import BeautifulSoup

from mlelab.publish.handouts import boxes, displays, links
from mlelab.publish.handouts.markup import to_typst
from mlelab.publish.handouts.maths import convert_maths


@dataclass(frozen=True)
class Page:
    name: str  # as in _toc.yml
    number: str  # empty for an appendix
    title: str
    body: str
    exercises: dict[str, str]  # by "assignment/item"
    entries: dict[str, str]  # paragraphs that could be entries in a list of references
    cited: list[str]  # keys to the entries of other pages
    images: list[str]


def convert_page(name: str, html: str, solutions: bool) -> Page:
    article = BeautifulSoup(html, "html.parser")
    boxes.trim(article, solutions)
    heading = " ".join(article.h1.get_text().split()) if article.h1 else name
    number = "".join(span.get_text() for span in article.select("h1 .section-number")[:1])
    exercises = {
        f"{box['data-assignment']}/{box['data-item']}": box
        for box in article.select("div.exercise[data-item]")
    }
    entries = {links.work(name, entry.get_text()): entry for entry in article.select(links.ENTRIES)}
    entries.pop("", None)

    links.inline_footnotes(article)
    boxes.keep_together(article)
    links.mark_targets(article, name)
    cited = links.convert_links(article, name)
    displays.convert_listings(article)
    displays.convert_tables(article)
    boxes.convert_boxes(article)
    images = displays.convert_figures(article, name)
    convert_maths(article, name)

    body, *parts = to_typst(
        [str(part) for part in (article, *exercises.values(), *entries.values())]
    )
    return Page(
        name=name,
        number=number.strip(". "),
        title=heading.removeprefix(number).replace("\\(", "").replace("\\)", ""),
        body=f"#anchor({links.label(name)})\n{body}",
        exercises=dict(zip(exercises, parts, strict=False)),
        entries=dict(zip(entries, parts[len(exercises) :], strict=True)),
        cited=cited,
        images=images,
    )
