"""What the real site's folder holds, and what it must not."""

from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from mlelab.course import Course
from tests.site.leaks import leaks


@pytest.fixture(scope="module")
def course(built):
    return Course.find(built.parent)


@pytest.fixture(scope="module")
def pages(built):
    paths = [*built.glob("html/*.html"), *built.glob("html/chapters/*.html")]
    return {p.resolve(): BeautifulSoup(p.read_text("utf-8"), "html.parser") for p in paths}


def test_every_link_and_anchor_leads_somewhere(built, pages):
    anchors = {path: {tag["id"] for tag in page.select("[id]")} for path, page in pages.items()}
    broken = []
    for path, page in pages.items():
        for tag in page.select("[href], [src]"):
            link = urlsplit(tag.get("href") or tag.get("src") or "")
            if link.scheme:
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            inside = target.is_file() and target.is_relative_to((built / "html").resolve())
            if not inside or (link.fragment and link.fragment not in anchors.get(target, ())):
                broken.append((path.name, link.geturl()))
    assert broken == []


def test_every_item_is_set_once_on_a_page_that_links_to_its_files(course, pages):
    shown = Counter()
    for path, page in pages.items():
        links = {link["href"] for link in page.select(".chapter-links a")}
        for box in page.select("div.exercise"):
            shown[box["data-assignment"], box["data-item"]] += 1
            assert links >= {
                f"../downloads/{box['data-assignment']}.ipynb",
                "../downloads/mlelab-kit.zip",
                f"../handouts/{path.stem}.pdf",
                f"../handouts/letter/{path.stem}.pdf",
            }
    items = [(name, item.name) for name in course.names for item in course.assignment(name).items]
    assert shown == Counter(items)


def test_an_exercise_shows_its_example_and_expected_plot(built, pages):
    page = pages[(built / "html/chapters/adding-a-curve.html").resolve()]
    value, plot = (page.select_one(f'[data-item="{n}"]') for n in ("binomNLL2", "Rffuncresp"))
    assert "lab/binomNLL2.py" in value.text
    assert value.select_one(".exercise-signature").text.startswith("def binomNLL2(params")
    assert float(value.select_one(".exercise-output").text) == pytest.approx(49.5134, abs=1e-4)
    assert not value.select("img")
    assert " against " in plot.select_one("img.exercise-plot")["alt"]


def test_there_are_six_sliders_and_each_is_light(pages):
    sliders = [slider for page in pages.values() for slider in page.select(".slider")]
    assert len(sliders) >= 6
    assert max(len(str(slider)) for slider in sliders) < 400_000


def test_the_public_site_keeps_every_secret(course, built, pages):
    assert leaks(course, built / "html") == {}
    assert not any(page.select("div.solution") for page in pages.values())
    for pattern in ("*.md", "*.doctree", "*.pickle", "*.log", "*-answers.pdf"):
        assert list((built / "html").rglob(pattern)) == []
