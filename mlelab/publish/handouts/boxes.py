"""Boxes and their titles, and what must share a page with what follows it."""

import re

from bs4 import Tag

from mlelab.publish.handouts.markup import call, quoted

SCREEN_ONLY = """
    script, style, svg, input, button, iframe, video, audio, .headerlink, .chapter-links,
    .toctree-wrapper, .slider-control, .cell details.hide
"""
KINDS = {
    "warning": {"warning", "caution", "danger", "error", "attention"},
    "statement": {"definition", "theorem", "lemma", "proposition", "corollary"},
    "example": {"example"},
    "proof": {"proof"},
}
# On paper nothing folds away, so every tab and dropdown is printed under its title.
TITLES = ".admonition-title, summary"
LABELS = ".sd-tab-label, .sd-card-title, .rubric, .exercise-part, .code-block-caption"
NEVER_LAST = """
    .exercise-signature, .exercise-call, .exercise-example > :last-child,
    .written > .exercise-statement > :last-child
"""
INTRODUCED = "div.math, ul, ol, div.cell, div[class*=highlight-]"
SHORT_SECTION = 1200  # characters, or about a third of a page


def trim(article: Tag, solutions: bool) -> None:
    for code in article.select("pre"):  # Typst colours code, and every later search is quicker
        code.string = "".join(t for t in code.strings if t.parent.get("class") != ["linenos"])
    for fold in article.select(".cell:not(:has(.cell_output)) details.hide"):
        # A cell with no result is there to define what later cells use, so a reader needs it.
        fold.replace_with(*fold.select(".cell_input"))
    for element in article.select(SCREEN_ONLY if solutions else f"{SCREEN_ONLY}, div.solution"):
        element.extract()


def keep_together(article: Tag) -> None:
    for paragraph in article.select("p:not([class])"):
        text, after = paragraph.get_text().strip(), paragraph.find_next_sibling()
        lone_bold = paragraph.strong is not None and paragraph.strong.get_text() == text
        if after and after.css.match(INTRODUCED) and (lone_bold or not text.endswith(".")):
            call(paragraph.wrap(Tag(name="div")), "lead-in")
    for cell in article.select(".cell"):
        result = cell.select_one(".cell_output :is(pre, table)")
        if result and (code := cell.select_one(".cell_input")):
            call(code, "lead-in")
    for part in article.select(NEVER_LAST):
        call(part.wrap(Tag(name="div")), "lead-in")
    for rubric in article.select(".solution-rubric"):
        call(rubric, "unbroken")
    # Or a chapter could end with a page that holds two lines of its summary.
    for last in article.select("h1 ~ section:last-of-type:not(:has(img, pre, table, .exercise))"):
        if len(last.get_text()) < SHORT_SECTION:
            call(last.wrap(Tag(name="div")), "closing")


def convert_boxes(article: Tag) -> None:
    for title in article.select(TITLES):
        call(title, "box-title")
    for title in article.select(LABELS):
        call(title, "minor-title")
    for output in article.select("div.output.text_html:not(:has(table, figure, img))"):
        call(output, "rich-output")
    for number in article.select(".caption-number"):
        number.name = "strong"
    for box in article.select(".admonition, details, .sd-card"):
        classes = set(box.get_attribute_list("class"))
        kind = next((kind for kind, names in KINDS.items() if classes & names), "note")
        if kind == "proof" and (opening := box.find(string=re.compile(r"^Proof\. "))):
            opening.insert_before(word := Tag(name="em"))
            word.string = "Proof."
            opening.replace_with(opening.removeprefix("Proof."))
        call(box, f"callout({quoted(kind)})")
    for title in article.select(".exercise-title"):
        for points in title.select(".exercise-points"):
            call(points, "points", inline=True)
        call(title, "exercise-title", inline=True)
    for name in ("exercise-where", "solution", "exercise"):
        for box in article.select(f"div.{name}"):
            call(box, name)
