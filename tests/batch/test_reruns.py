"""A class over time: reruns, changed settings, interruptions and faults."""

import os
import pty
import re
import signal
import sys
import termios
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from autograder.batch.records import Student
from autograder.intake import read_path
from mlelab.course import Course
from mlelab.grading import open_grader
from tests.making import FROGS, RIGHT, TANKS, Desk, frogs, needs_confinement, solution, write

pytestmark = needs_confinement

# Each run of this item gives another result, which shows whether it was run again.
TELLTALE = frogs("raise ValueError(os.urandom(8).hex())")
IMPORT_TIMES = [sys.executable, "-X", "importtime", "-m", "mlelab"]


def until(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never happened")


def processes_in(folder):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            found += [process] * (str(folder).encode() in (process / "cmdline").read_bytes())
    return found


def test_a_rerun_grades_only_what_changed(tmp_path):
    desk = Desk(tmp_path)
    files = {"a/frogs.py": TELLTALE, "a/tanks.py": solution(TANKS), "b.py": frogs()}
    write(desk.submissions, files)
    first, page = desk.grade("--jobs", "1").results, desk.out / "feedback/b.html"
    telltale, written = desk.item("a")["feedback"], page.stat().st_mtime_ns

    desk.grade(program=IMPORT_TIMES)
    assert "0 graded, 2 unchanged" in desk.said
    assert (desk.results, page.stat().st_mtime_ns) == (first, written)
    assert "numpy" in desk.complaint
    assert not re.search(r"\| +(scipy|pandas|IPython|matplotlib|jinja2)\n", desk.complaint)

    write(desk.course, {"course.toml": f"[lab]\npoints = {{ {FROGS} = 2.5 }}"})
    assert "0 graded" in desk.grade().said
    assert (desk.students["b"]["score"], desk.students["b"]["max_score"]) == (2.5, 21.5)
    assert "<b>2.5</b> out of 21.5" in desk.page("b")

    write(desk.course, {"course.toml": f"[lab]\ndrop = ['{TANKS}']"})
    assert TANKS not in desk.grade().students["a"]["items"]
    assert desk.students["a"]["max_score"] == 18

    write(desk.course, {"course.toml": ""})
    write(desk.submissions, {"a/tanks.py": solution(TANKS).replace("(-stats", "(stats")})
    assert desk.grade("--jobs", "1").item("a", TANKS)["status"] == "wrong"
    assert desk.item("a")["feedback"] == telltale

    write(desk.course, {"course.toml": "[limits]\nmemory_mb = 900"})
    assert desk.grade("--jobs", "1").item("a")["feedback"] != telltale


def test_changed_checks_or_isolation_make_findings_stale(tmp_path):
    desk = Desk(tmp_path)
    contents = read_path(write(desk.submissions, {"a.py": "x = 1"}))
    course = Course(desk.course)
    with open_grader(course, "lab", servers=0) as grader:
        first = grader.examine(contents)
        assert grader.examine(contents, first) is first
        assert replace(grader, fingerprint="other").examine(contents, first) is not first
    with open_grader(course, "lab", "none", servers=0) as grader:
        assert grader.examine(contents, first) is not first


def test_absent_students_are_set_aside_and_can_return(tmp_path):
    desk = Desk(tmp_path)
    write(desk.submissions, {"a.R": "x", "b.R": "x"})
    write(desk.grade().out, {"feedback/mine.html": "The instructor's own page."})
    (desk.submissions / "b.R").unlink()
    for _ in range(2):
        assert re.search(r"absent now.*\n  b\n", desk.grade().said)
        [absent] = desk.results["absent"]
        assert (absent["id"], list(desk.students)) == ("b", ["a"])
        assert (desk.out / absent["page"]).is_file()
        assert {path.stem for path in desk.out.glob("feedback/*")} == {"a", "mine"}
    write(desk.submissions, {"b.R": "x"})
    for cached in desk.out.glob(".cache/*.json"):
        cached.write_text("{damaged")
    assert "2 graded" in desk.grade().said
    assert desk.page("b") and not desk.results["absent"] and not list(desk.out.glob("absent/*"))


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_stopped_run_leaves_results_whole_and_resumes(tmp_path, stop, status):
    desk = Desk(tmp_path)
    write(desk.submissions, {"a.R": "x"})
    before = desk.grade().results
    stuck = frogs("import time; open('started', 'w').close(); time.sleep(999)")
    write(desk.submissions, {"b.py": frogs(), "c.py": stuck})
    process = desk.start("--jobs", "1")
    try:
        until(lambda: any("started" in files for *_, files in os.walk(desk.tmp)))
        assert processes_in(desk.tmp)
        assert "in use by another run" in desk.grade(status=2).complaint
    finally:
        process.send_signal(stop)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode == status
    until(lambda: not processes_in(desk.tmp) and not list(desk.tmp.iterdir()))
    assert desk.results == before

    write(desk.submissions, {"c.py": "x = 1"})
    assert "1 graded, 2 unchanged" in desk.grade().said
    assert desk.item("b")["status"] == "passed"


def test_a_fault_of_the_grader_is_pending_and_tried_again(tmp_path):
    desk, switch = Desk(tmp_path), tmp_path / "switch"
    switch.touch()
    # Unconfined, this stands in for a fork server that dies in mid-run.
    fatal = frogs(f"if os.path.exists({str(switch)!r}): os.kill(os.getppid(), 9); os._exit(0)")
    write(desk.submissions, {"a.py": fatal + solution(TANKS)})
    student = desk.grade("--unconfined", status=1).students["a"]
    assert (student["score"], student["pending"]) == (None, 1)
    assert (desk.item("a")["status"], desk.item("a")["score"]) == ("pending", None)
    assert desk.item("a", TANKS)["status"] == "passed"
    assert student["flags"][0].startswith("grader fault")
    assert "\na,a,,20,1,," in (desk.out / "grades.csv").read_text("utf-8")
    assert "no total yet" in desk.page("a")
    switch.unlink()
    assert desk.grade("--unconfined").students["a"]["score"] == 3


def test_one_student_alone_is_marked_as_in_a_canvas_class(tmp_path):
    desk, name = Desk(tmp_path), "synthetic_LATE_4101_90017_lab.py"
    write(desk.submissions, {name: frogs(result=f"-({RIGHT})") + solution(TANKS)})
    in_class = desk.grade().students["4101"]
    assert (desk.results["scheme"], desk.results["isolation"]) == ("canvas", "confined")
    assert (in_class["name"], in_class["flags"]) == ("synthetic", ["late"])
    contents = read_path(
        write(tmp_path / "own", {"lab.py": (desk.submissions / name).read_bytes()})
    )
    with open_grader(Course(desk.course), "lab") as grader:
        alone = grader.grade(Student("4101", "synthetic", [name], ["late"]), contents)
    assert alone.record | {"page": "feedback/4101.html"} == in_class
    assert alone.page.partition("\n")[2] == desk.page("4101").partition("\n")[2]


def test_the_progress_bar_is_for_terminals_only(tmp_path):
    desk = Desk(tmp_path)
    write(desk.submissions, {"a.R": "x"})
    assert "Grading" not in desk.grade().complaint
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    os.set_blocking(ours, False)
    desk.grade(stderr=theirs)
    assert b"Grading" in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
