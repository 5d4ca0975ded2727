"""The handouts of the real book."""

import re
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import yaml
from bs4 import BeautifulSoup
from pypdf import PdfReader
from scipy import stats

from mlelab.course import Course

ROOT = Path(__file__).parents[2]
PARTS = yaml.safe_load((ROOT / "_toc.yml").read_text("utf-8"))["parts"]
CHAPTERS = [Path(chapter["file"]).name for part in PARTS for chapter in part["chapters"]]
CARD = (ROOT / "chapters/reference-card.md").read_text("utf-8")
PAPERS = ["handouts", "handouts/letter"]


def squeezed(path):
    """The text, less what line breaks change."""
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    return re.sub(r"\s", "", text)


def tagged(node):
    node = node.get_object()
    if isinstance(node, list):
        for child in node:
            yield from tagged(child)
    elif isinstance(node, dict):
        yield node
        if "/K" in node:
            yield from tagged(node["/K"])


@pytest.mark.parametrize("paper", PAPERS)
def test_the_set_is_complete_and_nothing_runs_off_a_page(built, paper):
    worksheets = [f"{name}-worksheet" for name in Course(ROOT).names]
    pdfs = {path.stem: pypdfium2.PdfDocument(path) for path in (built / paper).glob("*.pdf")}
    assert set(pdfs) == {*CHAPTERS, *worksheets, "mlelab-book"}
    assert len(pdfs["reference-card"]) == 2
    for name, pdf in pdfs.items():
        assert list(pdf.get_toc()), f"{name} has no bookmarks"
        millimetres = 12 if name == "reference-card" else 25
        for number, page in enumerate(pdf if name != "mlelab-book" else [], start=1):
            text, margin = page.get_textpage(), millimetres * 72 / 25.4
            left, _, right, _ = np.transpose([text.get_rect(n) for n in range(text.count_rects())])
            assert margin < left.min() and right.max() < page.get_width() - margin, (name, number)
            assert f"{number} / {len(pdf)}" in text.get_text_range()


@pytest.mark.parametrize("paper", PAPERS)
def test_no_heading_is_stranded_at_the_foot_of_a_page(built, paper):
    book = pypdfium2.PdfDocument(built / paper / "mlelab-book.pdf")
    heights = {mark.get_title(): mark.get_dest().get_view()[1][1] for mark in book.get_toc()}
    assert len(heights) > len(CHAPTERS)
    margin, heading_and_a_line = 68, 30
    assert not [title for title, height in heights.items() if height < margin + heading_and_a_line]


def test_a_chapter_is_tagged_and_keeps_every_figure_formula_and_line_of_code(built):
    html = (built / "html/chapters/from-data.html").read_text("utf-8")
    article = BeautifulSoup(html, "html.parser").article
    root = PdfReader(built / "handouts/from-data.pdf").trailer["/Root"]
    assert b"<pdfuaid:part>1<" in root["/Metadata"].get_data()
    tags = list(tagged(root["/StructTreeRoot"]))
    figures = [tag["/Alt"] for tag in tags if tag.get("/S") == "/Figure"]
    formulas = [tag["/Alt"] for tag in tags if tag.get("/S") == "/Formula"]
    assert figures == [" ".join(image["alt"].split()) for image in article.select("img")] != []
    assert len(formulas) == len(article.select(".math")) and all(formulas)

    text = squeezed(built / "handouts/from-data.pdf")
    shown = "".join(pre.get_text() for pre in article.select(".cell > .cell_input pre"))
    assert shown and not [line for line in shown.splitlines() if "".join(line.split()) not in text]
    assert "ReferencesBolker" in text


@pytest.mark.parametrize("name", Course(ROOT).names)
def test_a_worksheet_sets_out_every_item(built, name):
    assignment = Course(ROOT).assignment(name)
    text = squeezed(built / f"handouts/{name}-worksheet.pdf")
    assert not [item.name for item in assignment.items if f"Exercise{item.number}:" not in text]
    assert not [item.name for item in assignment.exercises if f"def{item.function}(" not in text]
    assert "Nochaptersetsthisout" not in text and "Rubric" not in text


def test_the_cards_code_runs_and_finds_the_maximum():
    names = {}
    exec("".join(re.findall(r"(?s)```python\n(.*?)```", CARD)), names)
    shape, _, scale = stats.weibull_min.fit(names["x"], floc=0)
    assert names["fit"].x == pytest.approx([shape, scale], rel=1e-3)
    assert (np.diag(names["V"]) > 0).all()


def test_the_cards_critical_values_are_right():
    rows = np.array(re.findall(r"\| (\d+)% \| (\S+) \| (\S+) \|", CARD), dtype=float)
    level, z, cutoff = rows.T
    assert z == pytest.approx(stats.norm.ppf(0.5 + level / 200), abs=5e-4)
    assert cutoff == pytest.approx(stats.chi2.ppf(level / 100, 1) / 2, abs=5e-4)
