import re
from html import unescape

import pytest

from autograder.marking.prose import authors_prose, students_prose
from tests.making import FROGS, ROOT


def words(page):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", page.partition("<main>")[2])).split())


def test_answers_are_shown_as_text_with_maths_beside_the_rubric(graded):
    page = graded.text("written.html")
    assert not re.search(r"<(script|img|link|i)\b|<b>bold|href=\"http", page)
    assert "<mfrac><mn>11</mn><mn>30</mn></mfrac>" in page
    for shown in ("<script>alert(1)</script>", "2*a*h", r"\nonsense{<i>}", "3 to be marked"):
        assert shown in words(page)
    assert "Rubric, out of 2" in page and "Model answer" in page
    assert "Model answer" not in graded.text("feedback/007.html")


@pytest.mark.parametrize("text", ["- 2 log L", "+ 3", "> 0", r"\(x\)", "a_i + b_j_", "x\n---"])
def test_plain_maths_loses_no_sign(text):
    assert text.split() == unescape(re.sub(r"<[^>]*>", "", students_prose(text))).split()


def test_every_formula_in_the_courses_questions_converts():
    pages = [authors_prose(path.read_text("utf-8")) for path in ROOT.glob("solutions/*/*.md")]
    assert sum(page.count("<math") for page in pages) > 0
    assert not [bad for page in pages for bad in re.findall(r'math \w+">\s*<code>(.*?)<', page)]


def test_the_report_counts_scores_passes_and_causes(week):
    week.type_in("007", mark=1.5)
    week.grade()
    page, wrong = week.text("report.html"), week.students["1e5"]["items"][FROGS]
    assert "lowest 0, median 1.5, highest 4.5" in words(page)
    assert "From 0: 2. From 3: 1. From 4: 1." in page
    assert "2 of 4 (50%) 0 2 0" in words(page)
    assert "1.50 / 2 1 2 1" in words(page)
    assert "Marking is not finished for 2 students" in page
    assert f"Commonest mistakes {wrong['cause'].replace('_', ' ')} 2 students" in words(page)
    assert wrong["advice"].partition("`")[0].strip() in words(page)
