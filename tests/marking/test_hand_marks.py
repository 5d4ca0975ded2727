import csv
import subprocess
import sys
import zipfile
from datetime import datetime

import pytest

from autograder.marking import hand
from tests.making import FROGS, write, zipped
from tests.marking.week import ESSAY, NEGATED, work

LONG = "12345678901234567890"


def essay(week, id_="007"):
    return week.students[id_]["written"][ESSAY]


def test_the_sheet_starts_with_a_blank_row_of_text_for_each_answer(graded):
    found = [(row["id"], row["item"], row["mark"], row["out of"]) for row in graded.rows()]
    assert found == [(id_, ESSAY, None, 2) for id_ in ("007", LONG, "1e5", "=Zoë")]
    assert b"<f>" not in zipfile.ZipFile(graded.sheet).read("xl/worksheets/sheet1.xml")
    assert (essay(graded)["status"], essay(graded)["score"]) == ("pending", None)


def test_marks_comments_and_overrides_reach_every_output(week):
    week.type_in("007", mark=1.5, comment="Say <why> λ")
    week.type_in("=Zoë", mark=0)
    week.type_in(LONG, mark=" 0,5 ")  # found in a PDF, say
    week.type_in("1e5", FROGS, mark=2, comment="Only the sign.")
    week.grade()
    assert week.scores == {"007": 4.5, LONG: 0.5, "1e5": 2, "=Zoë": 3}
    grades = list(csv.DictReader(week.text("grades.csv").splitlines()))
    assert [(row[ESSAY], row["pending"]) for row in grades] == [
        *[("1.5", "0"), ("0.5", "0"), ("", "2"), ("0", "0")]
    ]
    assert "Say &lt;why&gt; λ" in week.text("feedback/007.html")
    assert "by hand. The automatic check, below, gave 0." in week.text("feedback/1e5.html")
    assert week.students["1e5"]["items"][FROGS]["status"] == "partial"


@pytest.mark.parametrize(
    ("id_", "item", "mark", "message"),
    [
        ("007", ESSAY, 2.5, "row 2: the mark 2.5 is over the maximum, 2"),
        ("007", ESSAY, -1, "row 2: '-1' under 'mark' is not a number"),
        ("007", ESSAY, "nan", "row 2: 'nan'"),
        ("007", ESSAY, True, "row 2: 'True'"),
        ("007", ESSAY, datetime(2027, 5, 1), "became a date"),
        ("007", ESSAY, "#DIV/0!", "D2 shows #DIV/0!"),
        ("007", ESSAY, "=1+1", "row 2: a formula has no stored value"),
        ("007", FROGS, 4, "row 6: the mark 4 is over the maximum, 3"),
        (7, FROGS, 1, "row 6: there is no id '7'. Did you mean '007'?"),
        ("007", "NLL_frog", 1, f"no item 'NLL_frog'. Did you mean '{FROGS}'?"),
        (" 1e5", ESSAY, 2, "row 6: row 4 also marks"),
    ],
)
def test_a_slip_is_named_and_nothing_is_written(week, id_, item, mark, message):
    week.type_in("1e5", mark=1)
    week.type_in(id_, item, mark=mark)
    before = week.sheet.read_bytes(), week.text("results.json")
    assert message in week.grade(status=2)
    assert (week.sheet.read_bytes(), week.text("results.json")) == before


@pytest.mark.parametrize(
    ("cell", "change", "message"),
    [
        ("A2", {"value": 7}, "no id '7'"),
        ("D2", {"number_format": "0%"}, "'50%' under 'mark'"),
        ("D1", {"value": "points"}, "one column must be headed 'mark'"),
        ("H1", {"value": "version (format 2)"}, "a format that this version"),
    ],
)
def test_a_mangled_sheet_is_refused(week, cell, change, message):
    week.type_in("007", mark=0.5)
    with week.editing() as sheet:
        for name, value in change.items():
            setattr(sheet[cell], name, value)
    assert message in week.grade(status=2)


def test_other_files_are_not_mistaken_for_no_marks(week):
    write(week.out, {"marks.ods": ""})
    assert "Save it as marks.xlsx" in week.grade(status=2)
    (week.out / "marks.ods").rename(week.sheet)
    assert "not a whole Excel workbook" in week.grade(status=2)


def test_changed_work_keeps_its_mark_and_is_stale_until_cleared(week):
    for id_ in ("007", "=Zoë"):
        week.type_in(id_, mark=2)
    week.type_in("1e5", FROGS, mark=1)
    changes = {
        "007.ipynb": work("Quite another answer."),
        "1e5.ipynb": work("New, but not marked yet.", f"2 * {NEGATED}"),
    }
    write(week.submissions, changes)
    for _ in range(2):
        assert f"007: {ESSAY} changed after it was marked" in week.grade()
    assert week.scores == {"007": 5, LONG: 0, "1e5": 1, "=Zoë": 5}
    stale = [(row["id"], row["item"]) for row in week.rows() if row["recheck"]]
    assert stale == [("007", ESSAY), ("1e5", FROGS)]
    assert "Stale" in week.text("written.html")
    week.type_in("007", recheck=None)
    week.type_in("1e5", FROGS, recheck=None)
    week.type_in("1e5", mark=1)
    write(week.submissions, {"007.ipynb": work("Quite  another\nanswer.")})
    assert "stale" not in week.grade()


def test_reweighting_scales_marks_and_says_so(week):
    week.type_in("007", mark=1.5)
    week.settings(essay=8)
    assert "now out of 8. Hand marks out of 2 (1) are scaled" in week.grade()
    assert [row["out of"] for row in week.rows()] == [2, 8, 8, 8]
    assert (essay(week)["score"], essay(week)["max_score"]) == (6, 8)
    for points, score in ((0, 0), (2, 1.5)):
        week.settings(essay=points)
        week.grade()
        assert essay(week)["score"] == score


def test_marks_outlast_absence_dropping_rearranging_and_the_cache(week):
    week.type_in("007", mark=1, comment="Kept")
    with week.editing() as sheet:
        sheet.move_range("A2:H2", rows=6)
        sheet.insert_cols(1)
        sheet["A1"], sheet["A8"], sheet["E10"] = "marker", "=1+1", "=AVERAGE(E2:E8)"
        sheet.insert_rows(1)
        sheet["A1"] = "Week 3"
        sheet.parent.create_sheet("Notes", 0)["A1"] = "mine"
    (week.submissions / "007.ipynb").rename(week.submissions / "new.ipynb")
    assert "absent students or dropped items: 1" in week.grade()
    (week.submissions / "new.ipynb").rename(week.submissions / "007.ipynb")
    week.settings(drop=[ESSAY])
    week.grade()
    week.settings()
    (week.out / ".cache/marks.json").unlink()
    week.grade()
    assert (essay(week)["score"], essay(week)["comment"], essay(week)["stale"]) == (
        1,
        "Kept",
        False,
    )
    with week.editing() as sheet:
        marks, notes = sheet.parent["Marks"], sheet.parent["Notes"]
        assert (marks["A9"].value, marks["B12"].value, notes["A1"].value) == ("=1+1", "new", "mine")


def test_a_formula_counts_and_stays_a_formula(week):
    week.type_in("007", mark="=1+0.5")
    with zipfile.ZipFile(week.sheet) as book:  # as a spreadsheet saves it, with its value
        parts = {name: book.read(name) for name in book.namelist()}
    for blank in (b"<v />", b"<v></v>"):
        parts = {name: part.replace(blank, b"<v>1.5</v>") for name, part in parts.items()}
    week.sheet.write_bytes(zipped(parts))
    week.settings(essay=4)  # so that the sheet is rewritten
    for _ in range(2):
        week.grade()
        assert (essay(week)["score"], week.rows()[0]["mark"]) == (3, "=1+0.5")


def test_a_deleted_mark_is_named_and_has_a_backup(week):
    week.type_in("007", mark=1.5)
    week.grade()
    marked = week.sheet.read_bytes()
    with week.editing() as sheet:
        sheet.delete_rows(2)
    assert f"hand mark 1.5 for 007, {ESSAY} is no longer in" in week.grade()
    assert (essay(week)["status"], week.rows()[-1]["id"]) == ("pending", "007")
    assert marked in [path.read_bytes() for path in (week.out / "backups").iterdir()]


@pytest.mark.parametrize("sign", ["~$marks.xlsx", ".~lock.marks.xlsx#"])
def test_an_open_sheet_is_read_but_not_written(week, sign):
    week.type_in("007", mark=1)
    week.settings(essay=4)
    before = write(week.out, {sign: ""}).joinpath("marks.xlsx").read_bytes()
    assert "not updated, because it is open" in week.grade()
    assert (week.sheet.read_bytes(), essay(week)["score"]) == (before, 2)


def test_a_mark_saved_during_a_run_is_kept(week, monkeypatch):
    update = hand.HandMarks.update_sheet
    week.settings(essay=4)
    with monkeypatch.context() as patch:
        patch.setattr(
            hand.HandMarks, "update_sheet", lambda *a: week.type_in("007", mark=1) or update(*a)
        )
        assert "saved during this run" in week.grade()
    week.grade()
    assert essay(week)["score"] == 2


def test_an_unchanged_rerun_rewrites_no_page_and_loads_no_heavy_library(week):
    week.type_in("007", mark=1)
    week.grade()
    paths = [week.sheet, *week.out.rglob("*.html")]
    before = [path.stat().st_mtime_ns for path in paths]
    script = "import sys, mlelab.cli; print(mlelab.cli.main(), *sys.modules)"
    options = [week.submissions, "--assignment=lab", "--course", week.course, "--out", week.out]
    said = subprocess.check_output([sys.executable, "-c", script, "grade", *options], text=True)
    status, *modules = said.splitlines()[-1].split()
    assert status == "0"
    assert not {"openpyxl", "jinja2", "math_core"} & set(modules)
    assert [path.stat().st_mtime_ns for path in paths] == before
