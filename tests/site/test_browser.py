"""The real site, as a reader meets it."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from sphinx_external_toc.parsing import parse_toc_yaml

ROOT = Path(__file__).parents[2]
PAGES = list(parse_toc_yaml(ROOT / "_toc.yml"))

# MathJax shows an unknown command in red, and leaves alone what was never marked as maths.
UNRENDERED = r"""() => {
    const article = document.querySelector("article");
    const failed = [...article.querySelectorAll(".math")].filter((formula) =>
        !formula.querySelector("mjx-container") ||
        formula.querySelector("mjx-merror, [mathcolor=red]"));
    const prose = article.cloneNode(true);
    prose.querySelectorAll(".math, pre, code, script, style").forEach((node) => node.remove());
    const stray = prose.textContent.match(/\$[^$\n]+\$|\\[a-z]{2,}|\{eval\}|np\.\w+64\(/g) ?? [];
    return [...failed.map((formula) => formula.textContent), ...stray];
}"""
# The theme clips what overflows, so the page's own width would not show it.
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(
        ".bd-article-container, .bd-article, .exercise, .admonition")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className + " " + box.id)"""
BAD_IMAGES = """() => [...document.querySelectorAll("article img")]
    .filter((image) => !image.naturalWidth || !image.alt.includes(" "))
    .map((image) => image.outerHTML.slice(0, 120))"""


def visit(page, url):
    page.goto(url)
    page.evaluate("async () => { await window.MathJax?.startup?.promise; }")


def serious_findings(page):
    # MathJax's glyphs are thousands of elements; its MathML copy is what gets read aloud.
    # Preloading would make axe itself ask for stylesheets at wrong addresses.
    options = {"resultTypes": ["violations"], "preload": False}
    results = Axe().run(page, {"exclude": ["mjx-math"]}, options)
    return [
        (finding["id"], node["html"][:150], node["failureSummary"])
        for finding in results.response["violations"]
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"][:3]
    ]


def move_sliders(page):
    for slider in page.locator(".slider").all():
        control, picture = slider.get_by_role("slider"), slider.locator(".slider-still")
        expect(control).to_have_accessible_name(slider.locator("label").inner_text().strip())
        seen = []
        for key in ("End", "Home", "ArrowRight"):
            control.press(key)
            picture.evaluate("image => image.decode()")
            readout = slider.locator(".slider-readout").text_content()
            assert control.get_attribute("aria-valuetext") == readout
            seen.append((readout, picture.get_attribute("src")))
        assert len({readout for readout, _ in seen}) == len({source for _, source in seen}) == 3


@pytest.mark.parametrize("name", PAGES)
def test_a_page_works_on_a_phone(phone, site_url, name):
    visit(phone, f"{site_url}{name}.html")
    assert phone.evaluate(UNRENDERED) == []
    assert phone.evaluate(TOO_WIDE) == []
    assert phone.evaluate(BAD_IMAGES) == []
    assert serious_findings(phone) == []
    move_sliders(phone)


@pytest.mark.parametrize("name", ["chapters/likelihood", "chapters/adding-a-curve"])
def test_a_wide_page_is_legible_in_the_dark(phone, site_url, name):
    phone.set_viewport_size({"width": 1280, "height": 900})
    phone.emulate_media(color_scheme="dark")
    visit(phone, f"{site_url}{name}.html")
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    assert serious_findings(phone) == []


def test_the_front_door_leads_by_the_phone_menu_to_a_chapter(phone, site_url):
    phone.goto(site_url)
    phone.wait_for_url("**/chapters/index.html")
    link = phone.locator(".bd-sidebar-primary").get_by_role("link", name="Adding a curve")
    expect(link).not_to_be_in_viewport()
    phone.locator(".bd-header-article .primary-toggle").click()
    link.click()
    expect(phone.locator("article h1")).to_contain_text("Adding a curve")


def test_search_finds_a_word_in_an_exercise(phone, site_url):
    visit(phone, f"{site_url}chapters/index.html")
    phone.locator(".bd-header-article .search-button__button").click()
    phone.keyboard.type("binomNLL2\n")
    result = phone.locator("#search-results").get_by_role("link", name="Adding a curve").first
    expect(result).to_be_visible(timeout=30_000)
    phone.wait_for_load_state("networkidle")
    assert phone.evaluate(TOO_WIDE) == []
    assert serious_findings(phone) == []
    result.click()
    expect(phone.locator('.exercise[data-item="binomNLL2"]')).to_be_visible()


def test_a_slider_prints_as_its_still(phone, site_url):
    visit(phone, f"{site_url}chapters/adding-a-curve.html")
    phone.emulate_media(media="print")
    expect(phone.locator(".slider-still").first).to_be_visible()
    expect(phone.locator(".slider-control").first).to_be_hidden()
