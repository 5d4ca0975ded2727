import ast
import io
import zipfile

import nbformat
import pytest

from tests.making import frogs, needs_confinement
from tests.marking.week import NEGATED, Week


def packed(week, status=0):
    said = week.run("feedback", week.out, status=status)
    with zipfile.ZipFile(week.out / "upload/feedback.zip") as file:
        return said, {name: file.read(name) for name in file.namelist()}


def test_a_canvas_download_is_grouped_and_late_work_flagged(canvas):
    assert canvas.scores == {"4101": 4.5, "4102": 0, "4103": 3, "4104": 0, "4105": 3}
    assert [id_ for id_, student in canvas.students.items() if "late" in student["flags"]] == [
        "4102"
    ]


def test_canvas_feedback_is_valid_in_the_type_that_was_sent(canvas):
    said, files = packed(canvas, status=1)
    notebook = nbformat.reads(files.pop("quillmarlo_4101_90017_lab (1).ipynb").decode(), 4)
    nbformat.validate(notebook)
    assert "Total: 4.5 out of 5." in notebook.cells[0].source
    assert "\n    Good\n    import os <b>é\n" in notebook.cells[0].source
    script = files.pop("réedzoë_LATE_4102_90019_feedback.py")  # Canvas ignores "..._linked.py"
    assert ast.parse(script).body == [] and b"Total: 0 out of 5." in script
    inner = zipfile.ZipFile(io.BytesIO(files.pop("pondash_4103_90020_lab.zip")))
    assert inner.read("feedback.html").decode() == canvas.text("feedback/4103.html")
    assert list(files) == ["gonebo_4105_90021_lab.py"]
    assert "by hand:\n  4104 (fenkit)" in said and "not finished:\n  4103" in said


def test_moodle_feedback_has_the_prefixes_of_the_download(moodle):
    names = {
        "7301": "Marlo Quill_7301_assignsubmission_file/feedback.html",
        "7302": "Zoë Réed_7302_assignsubmission_file_feedback.html",
        "7303": "Pond Team_7303_assignsubmission_file_/feedback.html",
    }
    pages = {name: moodle.text(f"feedback/{id_}.html").encode() for id_, name in names.items()}
    assert packed(moodle)[1] == pages


def test_pages_with_old_or_stale_marks_are_not_packed(moodle):
    moodle.type_in("7302", recheck="stale")
    assert "lack your latest hand marks" in moodle.run("feedback", moodle.out, status=2)
    moodle.submissions /= "download.zip"
    moodle.grade()
    said, files = packed(moodle, status=1)
    assert "Left out:\n  7302" in said and len(files) == 2


@needs_confinement
@pytest.mark.parametrize(
    ("earlier", "latest", "id_"),
    [
        (
            "Lab 3_mquill_attempt_2027-02-11-09-26-05_lab3.py",
            "Lab 3_mquill_attempt_2027-02-11-21-26-05_lab3.py",
            "mquill",
        ),
        (
            "61001-88002 - Marlo Quill - Feb 11, 2027 1259 PM/lab3.py",
            "61001-88002 - Marlo Quill - Feb 11, 2027 126 PM/lab3.py",
            "61001",
        ),
    ],
)
def test_blackboard_and_brightspace_get_a_page_for_the_latest_attempt(
    tmp_path, earlier, latest, id_
):
    week = Week(tmp_path, {earlier: frogs(result=NEGATED), latest: frogs()})
    assert "an earlier attempt" in week.grade()
    assert week.scores == {id_: 3}
    assert list(packed(week)[1]) == [f"{id_}.html"]
