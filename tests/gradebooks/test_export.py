import json

import pytest

from tests.making import FROGS, frogs, needs_confinement, write
from tests.marking.week import ESSAY, NEGATED, Week, work

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,"Quiz, first (5500)",Lab 3 (5501),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,5.00,(read only)
"Quill, Marlo",4101,0001,mquill,"Lab ""A""\",7.00,{},87.50
"Réed, Zoë",4102,0002,zreed,Lab A,,{},50.00
"Pond, Ash",4103,0003,apond,Lab A,1.00,{},10.00
"Fen, Kit",4104,0004,kfen,Lab A,2.00,EX,20.00
"Student, Test",4999,,x9f2,Lab A,,,
"""
MOODLE = """\
Identifier,"Full name","Email address",Status,Group,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (grade)","Feedback comments"
"Participant 7301","Marlo Quill",mquill@example.org,Submitted,,{},5.00,Yes,-,"Two
lines"
"Participant 7302","Zoë Réed",zreed@example.org,Submitted,,{},5.00,Yes,"Monday, 4 January",
"Participant 7303","Kit Fen",kfen@example.org,"No submission",,,5.00,Yes,-,
"Participant 7304","Ash Pond",apond@example.org,Submitted,"Pond Team",{},5.00,Yes,-,
"Participant 7305","Bo Gone",bgone@example.org,Submitted,"Pond Team",1.00,5.00,No,-,
"""
BLANK_CANVAS, BLANK_MOODLE = CANVAS.format("", "", ""), MOODLE.format("", "", "")
POINTS = CANVAS.splitlines(keepends=True)[2]
LAB = ("--column", "lab 3")


def export(week, gradebook, *options, status=0):
    """What the command said, and the file that it wrote."""
    path = write(week.folder, {"book.csv": gradebook}) / "book.csv"
    said = week.run("export", week.out, "--gradebook", path, *options, status=status)
    written = week.out / "upload/gradebook.csv"
    return said, written.read_bytes() if written.exists() else None


def european(text):
    return text.replace(",", ";").replace(".", ",")


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: european(text).encode("cp1252"),
        lambda text: text.replace("Student,ID", "LastName,ID").rstrip().encode(),
    ],
)
def test_canvas_gets_final_totals_and_no_other_byte_changes(canvas, saved):
    said, written = export(canvas, saved(CANVAS.format("", "2.00", "1.00")), *LAB, status=1)
    assert written == saved(CANVAS.format("4.50", "0.00", "1.00"))
    assert "marks pending for plug_in_intervals" in said.split("4103")[1].splitlines()[0]
    assert "no row of their own in the gradebook:\n  4105 (gonebo)" in said
    assert "no graded work, so left as they were:\n  4999" in said
    assert "excused" in said and "becomes 0" in said


def test_marks_saved_since_grading_count_and_stale_ones_do_not(canvas):
    canvas.type_in("4103", mark=2)
    canvas.type_in("4101", recheck="stale")
    canvas.type_in("4102", "CI_myxRicker2", mark=0.125)
    said, written = export(canvas, BLANK_CANVAS, "--column", "5501", status=1)
    assert written.decode() == CANVAS.format("", "0.13", "5.00")
    assert "stale hand mark" in said and "Run `mlelab grade` again" in said


def test_a_faulted_total_stays_out_until_a_person_marks_the_item(canvas):
    results = json.loads(canvas.text("results.json"))
    results["students"][1]["items"][FROGS] |= {"status": "pending", "score": None, "version": ""}
    write(canvas.out, {"results.json": json.dumps(results)})
    said, written = export(canvas, BLANK_CANVAS, *LAB, status=1)
    assert "the grader failed" in said and written.decode() == CANVAS.format("4.50", "", "")
    canvas.type_in("4102", FROGS, mark=1)
    assert export(canvas, BLANK_CANVAS, *LAB, status=1)[1].decode() == CANVAS.format(
        "4.50", "1.00", ""
    )


def test_extra_credit_passes_the_maximum_in_canvas_but_not_in_moodle(canvas, moodle):
    canvas.type_in("4101", "CI_myxRicker2", mark=1)
    assert export(canvas, BLANK_CANVAS, *LAB, status=1)[1].decode() == CANVAS.format(
        "5.50", "0.00", ""
    )
    moodle.type_in("7301", "CI_myxRicker2", mark=1)
    said, written = export(moodle, BLANK_MOODLE)
    assert written.decode() == MOODLE.format("5.00", "0.25", "3.00")
    assert "7301 (Marlo Quill): earned 6" in said


def test_a_moodle_group_is_marked_by_name_and_never_by_its_number(moodle):
    said, written = export(moodle, BLANK_MOODLE)
    assert written.decode() == MOODLE.format("5.00", "0.25", "3.00")
    assert "7305 (Bo Gone): locked" in said and "as they were:\n  7303 (Kit Fen)" in said


def test_a_translated_worksheet_out_of_100_needs_its_column_and_leave_to_scale(moodle):
    sheet = 'ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in7302,Zoë Réed,-,{},"100,00"\n'
    assert "'Bewertung'" in export(moodle, sheet.format(""), status=2)[0]
    options = ["--column", "Bewertung"]
    assert "add --scale" in export(moodle, sheet.format(""), *options, status=2)[0]
    _, written = export(moodle, sheet.format(""), *options, "--scale", status=1)
    assert written.decode() == sheet.format('"5,00"')


def test_scores_out_of_nothing_are_not_told_to_scale(canvas):
    canvas.settings(drop=[FROGS, ESSAY])
    canvas.grade()
    said, written = export(canvas, BLANK_CANVAS, *LAB, "--scale", status=2)
    assert "cannot be scaled" in said and "--scale" not in said and written is None


@pytest.mark.parametrize(
    ("gradebook", "options", "message"),
    [
        (BLANK_CANVAS, (), "--column and one of 'Quiz, first (5500)', 'Lab 3 (5501)'"),
        (BLANK_CANVAS, ("--column", "5500"), "out of 10, but the scores are out of 5"),
        (BLANK_CANVAS.replace(",41", ",51"), LAB, "Is it for this class"),
        (BLANK_CANVAS.replace('"Pond, Ash"', "Pond, Ash"), LAB, "row 6, has 9 cells"),
        (BLANK_CANVAS + '"Cut', LAB, "line 9, is not valid CSV"),
        (BLANK_CANVAS.encode("utf-16"), LAB, "not UTF-8 CSV"),
        (BLANK_CANVAS.replace("Student,ID", "ID,Student"), LAB, "have been moved"),
        (BLANK_CANVAS.replace("ID,Section", "ID,Lab 2 (5499),Section"), LAB, "have been moved"),
        (BLANK_CANVAS.replace(",5.00,", ",1.00E+02,"), LAB, "out of 100, but"),
        (BLANK_CANVAS.replace(POINTS, "") + POINTS, ("--column", "5500"), "out of 10, but"),
        (BLANK_MOODLE, (), "The work came from Canvas"),
        ("", (), "neither a Canvas"),
    ],
)
def test_the_wrong_file_gets_one_line_and_no_output(canvas, gradebook, options, message):
    said, written = export(canvas, gradebook, *options, status=2)
    assert message in said and said.count("\n") == 1 and written is None


def test_no_file_of_the_instructors_is_overwritten(canvas):
    for path in (canvas.sheet, canvas.folder / "book.csv"):
        assert "exists already" in export(canvas, BLANK_CANVAS, *LAB, "--out", path, status=2)[0]
    assert "no results.json" in canvas.run("feedback", canvas.folder, status=2)


@needs_confinement
def test_files_named_after_logins_match_either_gradebook(tmp_path):
    week = Week(tmp_path, {"MQuill.py": frogs(), "zreed.ipynb": work("", NEGATED)})
    week.grade()
    assert export(week, BLANK_CANVAS, *LAB)[1].decode() == CANVAS.format("3.00", "0.00", "")
    assert export(week, BLANK_MOODLE)[1].decode() == MOODLE.format("3.00", "0.00", "")
