import pytest
from pypdf import PdfReader

from autograder.errors import UserError

NAMES = ["mlelab-book.pdf", "moths.pdf", "night-worksheet.pdf", "sources.pdf"]


def stamps(pdfs):
    return {name: path.stat().st_mtime_ns for name, path in pdfs.items()}


def test_every_handout_comes_in_both_papers(own):
    pdfs = own.build()
    assert set(pdfs) == {*NAMES, *(f"letter/{name}" for name in NAMES)}
    for name, path in pdfs.items():
        size = [round(side) for side in PdfReader(path).pages[0].mediabox[2:]]
        assert size == ([612, 792] if name.startswith("letter/") else [595, 842])
    assert "Night #1: $5 [moths]" in own.text("mlelab-book")


def test_solutions_reach_only_the_instructors_chapters_and_answers(own):
    own.build(solutions=True)
    for name in ("moths", "mlelab-book", "night-answers", "letter/night-answers"):
        assert "Because of the lamps" in own.text(name)
        assert "Instructor’s edition" in own.text(name)
    worksheet = own.text("night-worksheet")
    assert "Why do they come?" in worksheet and "2 points" in worksheet
    assert "lamps" not in worksheet

    public = own.build()
    assert "night-answers.pdf" not in public
    assert not [name for name in public if "lamps" in own.text(name.removesuffix(".pdf"))]


def test_a_reference_is_a_link_within_a_pdf_and_words_outside_it(own):
    pdfs = own.build()
    assert "the note on traps (see Sources) and the question." in own.text("moths")
    assert "the note on traps (page 4) and the question." in own.text("mlelab-book")
    book = PdfReader(pdfs["mlelab-book.pdf"])
    numbers = {page.indirect_reference.idnum: n for n, page in enumerate(book.pages)}
    links = [link.get_object()["/Dest"] for link in book.pages[2]["/Annots"]]
    assert [numbers[link[0].idnum] for link in links] == [3, 3, 2]


def test_a_chapter_lists_the_works_that_it_cites(own):
    own.build()
    assert "References Fisher, R. A. (1922). On the mathematical" in own.text("moths")
    assert "Wilks" not in own.text("moths")


def test_an_item_that_no_chapter_shows_is_still_on_the_worksheet(own):
    own.print("<p>No exercise here.</p>")
    assert "Exercise 1.1: Why moths? No chapter sets this out." in own.text("night-worksheet")


def test_an_assignment_with_every_item_dropped_keeps_the_worksheet_that_pages_link_to(own):
    own.write("course.toml", 'format = 1\n[night]\ndrop = ["why"]\n')
    assert {"night-worksheet.pdf", "letter/night-worksheet.pdf"} <= set(own.build(solutions=True))
    for name in ("night-worksheet", "night-answers"):
        assert "None of these exercises is set in this course." in own.text(name)
        assert "Why" not in own.text(name)


@pytest.mark.parametrize("lines", [10, 16, 22])
def test_a_worksheet_never_ends_with_a_page_of_bare_lines(own, lines):
    own.write("solutions/night/__init__.py", '"""# At night' + "\n\nCount." * lines + '"""')
    own.build()
    for paper in ("", "letter/"):
        assert "Why do they come?" in own.pages(f"{paper}night-worksheet")[-1]


def test_a_short_summary_stays_whole_and_the_running_head_names_the_top_of_the_page(own):
    def section(title, lines):
        return f"<section><h2>{title}</h2>{'<p>Words.</p>' * lines}</section>"

    own.print(section("Dusk", 40) + section("Dawn", 14) + section("Summary", 20))
    _, second, third = own.pages("moths")
    assert "Moths Dusk" in second and "Dawn Words." in second
    assert "Moths Summary" in third and third.count("Words.") == 20


def test_only_what_changed_is_remade_and_the_bytes_repeat(own):
    pdfs = own.build()
    first, before = {name: path.read_bytes() for name, path in pdfs.items()}, stamps(pdfs)
    assert stamps(own.build()) == before

    page = (own.root / "html/sources.html").read_text()
    own.write("html/sources.html", page.replace("Wilks", "Wald"))
    remade = {name for name, stamp in stamps(own.build()).items() if stamp != before[name]}
    assert {name.removeprefix("letter/") for name in remade} == {"sources.pdf", "mlelab-book.pdf"}

    own.write("html/sources.html", page)
    own.write("out/moths.pdf", "damaged")
    pdfs["night-worksheet.pdf"].unlink()
    assert {name: path.read_bytes() for name, path in own.build().items()} == first


def test_a_changed_image_is_noticed(own):
    own.page("moths", '<h1>Moths</h1><img src="_images/moth.svg" alt="A moth">')
    versions = set()
    for radius in (3, 9):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><circle r="{radius}"/>'
        own.write("html/_images/moth.svg", f"{svg}</svg>")
        versions.add(own.build()["moths.pdf"].read_bytes())
    assert len(versions) == 2


def test_a_dropped_chapter_leaves_no_pdf(own):
    own.build()
    own.toc("moths")
    assert not [name for name in own.build() if "sources" in name]


def test_sections_and_globs_in_the_contents_get_handouts(own):
    own.write("extra/bats.md", "# Bats")
    own.page("extra/bats", "<h1>Bats</h1>")
    chapters = "- file: moths\n  sections:\n  - glob: extra/*\n"
    own.write("_toc.yml", f"format: jb-book\nroot: index\nchapters:\n{chapters}")
    assert "bats.pdf" in own.build()


def test_chapters_with_one_file_name_are_refused(own):
    own.page("more/moths", "<h1>More</h1>")
    own.toc("moths", "more/moths")
    with pytest.raises(UserError, match="Two handouts would be called moths.pdf"):
        own.build()


def test_a_card_of_three_pages_is_refused(own):
    own.page("reference-card", "<h1>Card</h1>" + "<p>Remember this.</p>" * 250)
    own.toc("reference-card")
    with pytest.raises(UserError, match="reference-card.pdf .* longer than two pages"):
        own.build()
