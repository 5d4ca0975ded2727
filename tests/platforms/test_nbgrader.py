"""One synthetic class goes through stock nbgrader's command line and formgrader."""

import csv
import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import nbformat
import pytest

from mlelab.cli import main
from mlelab.course import Course
from tests.making import FROGS, MLELAB, frogs, needs_confinement, notebook, solution, write
from tests.platforms.shared import MARKUP, NO_PLOT, right_unless_readable, run
from tests.site.conftest import browser  # noqa: F401

api = pytest.importorskip("nbgrader.api")
pytestmark = needs_confinement
NBGRADER = [sys.executable, "-m", "nbgrader"]


class Classroom:
    def __init__(self, course, folder):
        self.course, self.root, self.home = course, folder / "nbgrader", folder / "student"
        self.home.mkdir(exist_ok=True)
        self.env = os.environ | {
            f"JUPYTER_{kind}_DIR": str(folder / kind) for kind in ("CONFIG", "DATA", "RUNTIME")
        }

    def write(self, *options):
        return main(["nbgrader", str(self.root), "--course", str(self.course), *options])

    def teacher(self, *words, status=0, program=NBGRADER):
        return run(*program, *words, cwd=self.root, env=self.env, status=status)

    def student(self, *words):
        where = ["--course", "mle", f"--Exchange.root={self.root / 'exchange'}"]
        return run(*NBGRADER, *words, *where, cwd=self.home, env=self.env)

    def gradebook(self):
        return api.Gradebook(f"sqlite:///{self.root / 'gradebook.db'}")

    def marks(self, student):
        with self.gradebook() as gradebook:
            grades = gradebook.find_submission_notebook("lab", "lab", student).grades
            return {grade.name: grade.auto_score for grade in grades}

    def exported(self):
        with (self.root / "grades.csv").open() as file:
            return {row["student_id"]: row for row in csv.DictReader(file)}

    def answered(self, **answers):
        book = nbformat.read(self.root / "release/lab/lab.ipynb", 4)
        for cell in book.cells:
            cell.source = answers.get(cell.id, cell.source)
        return book


def others(room):
    """The files of students who did what stock nbgrader marks wrongly."""
    twice, stripped, forged = (room.answered(**{FROGS: frogs()}) for _ in range(3))
    twice.cells *= 2
    for cell in stripped.cells:
        cell.metadata = {}
    for cell in forged.cells:
        if cell.id.endswith("-check"):
            cell.source = "2.0"
            cell.outputs = [nbformat.v4.new_output("execute_result", {"text/plain": "2.0"})]
    secrets = ["gradebook.db", "source/lab/lab.ipynb", "submitted/ada/lab/lab.ipynb"]
    secrets = [room.root / path for path in (*secrets, "exchange/mle/outbound/lab/lab.ipynb")]
    extra = ("NLL_myxRicker", "predict_myxRicker1", "predict_myxRicker2")
    return {
        "twice/lab/lab.ipynb": json.dumps(twice),
        "stripped/lab/lab.ipynb": json.dumps(stripped),
        "renamed/lab/Copy of lab (1).ipynb": json.dumps(room.answered(**{FROGS: frogs()})),
        "forged/lab/lab.ipynb": json.dumps(forged),
        "damaged/lab/lab.ipynb": '{"cells": [',
        f"damaged/lab/{FROGS}.py": frogs(),
        f"bare/lab/{FROGS}.py": frogs(),
        "confined/lab/lab.ipynb": notebook(right_unless_readable(*secrets)),
        "stubs/lab/lab.ipynb": json.dumps(room.answered()),
        "stubs/lab/detection_estimate.md": "**Your answer to 3.3**\n\nAbout 0.37.",
        **{f"stubs/lab/{name}.py": solution(name) for name in extra},
    }


@pytest.fixture(scope="module")
def graded(course, tmp_path_factory):
    room = Classroom(course, tmp_path_factory.mktemp("class"))
    assert room.write() == 0
    room.teacher("generate_assignment", "lab")
    room.teacher("release_assignment", "lab")
    room.student("fetch_assignment", "lab")
    written = f"**Your answer to 3.3**\n\n{MARKUP}"
    answers = {FROGS: frogs(), "Rffuncresp": NO_PLOT, "detection_estimate": written}
    nbformat.write(room.answered(**answers), room.home / "lab/lab.ipynb")
    room.student("submit", "lab", "--student", "ada")
    room.teacher("collect", "lab")
    write(room.root / "submitted", others(room))
    room.teacher("autograde", "lab")
    room.teacher("generate_feedback", "lab", "--student", "ada")
    return room


@pytest.fixture
def room(graded, tmp_path):
    """A copy that a test may change."""
    shutil.copytree(graded.root, tmp_path / "nbgrader")
    return Classroom(graded.course, tmp_path)


def test_marks_equal_those_of_mlelab_grade(room, tmp_path):
    paths = [room.root / "submitted", "--course", room.course, "--out", tmp_path / "out"]
    run(*MLELAB, "grade", *paths, "--assignment", "lab")
    students = json.loads((tmp_path / "out/results.json").read_bytes())["students"]
    assert "count as 0 for ada (lab), stubs (lab)" in room.teacher("export")
    exported = room.exported()
    assert len(students) == len(exported) == 9
    for student in students:
        marks = {f"{n.replace(':', '-')}-check": i["score"] for n, i in student["items"].items()}
        marks |= {name: answer["score"] for name, answer in student["written"].items()}
        assert room.marks(student["id"]) == marks
        assert float(exported[student["id"]]["score"]) == pytest.approx(student["score"])
        assert float(exported[student["id"]]["max_score"]) == student["max_score"]


def test_accidents_cost_nothing_and_outputs_earn_nothing(graded):
    points = {item.name: item.points for item in Course(graded.course).key("lab").items}
    for student in ("twice", "stripped", "renamed", "forged", "damaged", "bare", "confined"):
        earned = {name: mark for name, mark in graded.marks(student).items() if mark != 0}
        assert earned == {f"{FROGS}-check": points[FROGS]}, student
    assert 0 < graded.marks("ada")["Rffuncresp-check"] < points["Rffuncresp"]
    extra = graded.marks("stubs")["predict_myxRicker2-prediction-check"]
    assert extra == points["predict_myxRicker2:prediction"] > 0
    kept = graded.root / "autograded/stubs/lab/NLL_myxRicker.py"
    assert kept.read_text() == solution("NLL_myxRicker")


def test_students_get_no_secrets(graded):
    def text(folder):
        return "".join(p.read_text() for p in (graded.root / folder).rglob("*") if p.is_file())

    key = Course(graded.course).key("lab")
    released, feedback = text("exchange/mle/outbound"), text("feedback")
    for secret in ("are the chances that the data do not rule out", "Gives about 0.37"):
        assert secret in text("source")
        assert secret not in released + feedback
    assert "BEGIN SOLUTION" not in released + feedback
    hidden = {case.source for item in key.items for case in item.cases if case.hidden}
    assert hidden and not [case for case in hidden if json.dumps(case) in released]
    assert not (graded.root / "source").stat().st_mode & 0o077
    assert not (graded.root / "gradebook.db").stat().st_mode & 0o077


def test_the_fetched_notebook_checks_with_its_own_packages(graded):
    cells = {c.id: c.source for c in nbformat.read(graded.home / "lab/lab.ipynb", 4).cells}
    steps = [cells[name] for name in ("set-up", FROGS, "binomNLL2")]
    steps += [f"assert check('{FROGS}') and not check('binomNLL2')"]
    steps += ["import mlelab, autograder; print(mlelab.__file__, autograder.__file__)"]
    said = run(sys.executable, "-c", "\n".join(steps), cwd=graded.home / "lab")
    assert said.count(str(graded.home / "lab")) == 2


def test_a_fault_of_the_grader_is_no_mark_and_stops_the_export(room):
    broken = (
        "from autograder.batch.sandboxes import Sandboxes; Sandboxes.run = None\n"
        "from nbgrader.apps.nbgraderapp import main; main()"
    )
    again = ["autograde", "lab", "--student", "renamed"]
    room.teacher(*again, "--force", status=1, program=[sys.executable, "-c", broken])
    assert room.marks("renamed")[f"{FROGS}-check"] is None
    assert "failed on renamed (lab)" in room.teacher("export", status=1)
    assert not (room.root / "grades.csv").exists()
    assert not (room.root / "autograded/renamed/lab").exists()  # so the next run retries it


def test_without_confinement_autograde_refuses_until_told(room):
    elsewhere = (
        "import autograder.sandbox as s; s.unavailable = lambda: 'confinement needs Linux'\n"
        "from nbgrader.apps.nbgraderapp import main; main()"
    )
    again = ["autograde", "lab", "--student", "confined", "--force"]
    program = [sys.executable, "-c", elsewhere]
    assert "--unconfined" in room.teacher(*again, status=1, program=program)
    assert room.marks("confined")[f"{FROGS}-check"] > 0
    assert room.write("--unconfined") == 0
    assert "running unconfined" in room.teacher(*again, program=program)
    assert room.marks("confined")[f"{FROGS}-check"] == 0  # it could open the files


def test_a_typo_in_the_configuration_runs_no_student_code(room):
    write(room.root, {"nbgrader_config.py": "oops("})
    said = room.teacher("autograde", "lab", "--student", "ada", "--force", status=1)
    assert "No such kernel named nbgrader_config.py-was-not-loaded" in said


def test_writing_again_loses_nothing(room, tmp_path):
    config = room.root / "nbgrader_config.py"
    config.write_text(f"above = 1\n{config.read_text()}below = 2\n")
    write(room.root, {"source/lab/binomNLL2.py": "edited"})
    kept = [room.root / "gradebook.db", *(room.root / "submitted").glob("*/lab/*.*")]
    before = list(map(Path.read_bytes, kept))
    room.course = shutil.copytree(room.course, tmp_path / "reweighted")
    write(room.course, {"course.toml": "[lab]\npoints = { binomNLL2 = 7 }"})
    assert room.write() == room.write() == 0
    assert list(map(Path.read_bytes, kept)) == before
    assert [p.read_text() for p in room.root.glob("replaced/*/lab/binomNLL2.py")] == ["edited"]
    for line in ("above = 1", "below = 2", "preprocessors.append", "Marking.course"):
        assert config.read_text().count(line) == 1
    assert "generate_assignment lab --force" in room.teacher("autograde", "lab", status=1)


def test_another_folder_is_left_alone(course, tmp_path, capsys):
    write(tmp_path, {"nbgrader_config.py": "mine"})
    assert main(["nbgrader", str(tmp_path), "--course", str(course)]) == 2
    assert "not empty" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.fixture
def formgrader(room):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [f"--port={port}", "--ip=127.0.0.1", "--allow-root", "--IdentityProvider.token=t"]
    command = [sys.executable, "-m", "jupyter_server", *options, "--ServerApp.port_retries=0"]
    with subprocess.Popen(command, cwd=room.root, env=room.env) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/api"):
                    break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/formgrader"
        finally:
            server.kill()


def test_a_written_answer_is_marked_in_formgrader(browser, room, formgrader):  # noqa: F811
    with room.gradebook() as gradebook:
        submission = gradebook.find_submission_notebook("lab", "lab", "ada")
        address, before = f"{formgrader}/submissions/{submission.id}/", submission.score
    page = browser.new_page()
    page.set_default_timeout(120_000)
    page.route(lambda url: not url.startswith("http://127.0.0.1"), lambda route: route.abort())
    page.goto(f"{formgrader}/gradebook/lab/lab")
    page.fill("#password_input", "t")
    page.keyboard.press("Enter")
    page.get_by_text("Submission #2").wait_for()
    page.goto(address)
    page.locator(f"input#{FROGS}-check[placeholder='1']").wait_for()  # the automatic mark
    assert "<script>window.ran = 1</script>" in page.inner_text("body")
    assert page.evaluate("window.ran") is None
    with page.expect_response(lambda response: response.request.method == "PUT"):
        page.fill("input#detection_estimate", "0.5")
        page.keyboard.press("Tab")
    page.set_content((room.root / "feedback/ada/lab/lab.html").read_text())
    assert "plot: not yet" in page.inner_text("body")
    assert page.evaluate("window.ran") is None
    again = page.request.post(f"{formgrader}/api/submission/lab/renamed/autograde?token=t")
    assert again.json()["success"], again.text()
    room.teacher("export")
    assert float(room.exported()["ada"]["score"]) == pytest.approx(before + 0.5)
    assert float(room.exported()["renamed"]["score"]) > 0
