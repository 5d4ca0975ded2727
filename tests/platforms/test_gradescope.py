"""The bundle's own scripts, run from the unpacked zip under a scratch root."""

import json
import math
import os
import shutil
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from autograder.intake import Contents
from mlelab.cli import main
from mlelab.course import Course
from mlelab.grading import open_grader
from mlelab.platforms.gradescope import run as runner
from mlelab.platforms.gradescope.results import results as gradescope_results
from tests.making import FROGS, frogs, solution, write
from tests.platforms.shared import MARKUP, NO_PLOT, right_unless_readable, run
from tests.sandbox.conftest import public_python  # noqa: F401

LOOPS = "".join(f"def {name}(x):\n    while True: pass\n" for name in (FROGS, "binomNLL2"))
NO_LANDLOCK = "import landlock; landlock.landlock_abi_version = lambda: int('switched off')\n"


class Container:
    def __init__(self, folder):
        self.root, self.prefix = folder / "autograder", folder / "opt"
        self.env = {"AUTOGRADER_ROOT": self.root, "MLELAB_PREFIX": self.prefix, "PATH": os.defpath}

    def grade(self, files, **env):
        shutil.rmtree(self.root / "submission", ignore_errors=True)
        write(self.root / "submission", files)
        self.log = run(self.root / "run_autograder", cwd=self.root, env=self.env | env)
        self.results = json.loads((self.root / "results/results.json").read_bytes())
        return self.results

    def tests(self, number):
        return [test for test in self.results["tests"] if test["name"].startswith(f"{number} ")]


@pytest.fixture(scope="module")
def container(course, public_python):  # noqa: F811
    """setup.sh finds the libraries in place, so it downloads nothing and does all the rest."""
    python, env = public_python
    with tempfile.TemporaryDirectory() as name:
        folder, box = Path(name), Container(Path(name))
        folder.chmod(0o755)
        out = ["--out", str(folder / "lab.zip")]
        assert main(["gradescope", "--assignment", "lab", "--course", str(course), *out]) == 0
        with zipfile.ZipFile(folder / "lab.zip") as bundle:
            for entry in bundle.infolist():
                Path(bundle.extract(entry, box.root / "source")).chmod(entry.external_attr >> 16)
        shutil.copy(box.root / "source/run_autograder", box.root)
        run(python, "-m", "venv", "--without-pip", box.prefix / "venv")
        box.libraries = next(box.prefix.glob("venv/lib/*/site-packages"))
        write(box.libraries, {"a.pth": "\n".join(env["PYTHONPATH"].split(os.pathsep)[1:])})
        run(box.root / "source/setup.sh", env=box.env)
        yield box


@pytest.fixture(scope="module")
def points(course):
    return {item.name: item.points for item in Course(course).key("lab").items}


@pytest.mark.parametrize("isolation", ["confined", "user"])
def test_marks_and_secrecy(container, points, isolation):
    write(container.libraries, {"b.pth": NO_LANDLOCK * (isolation == "user")})
    write(container.root, {"submission_metadata.json": "{}"})
    secrets = ["source/course/solutions/lab/binomNLL2.py", "results/results.json"]
    secrets = [container.root / path for path in (*secrets, "submission_metadata.json")]
    secrets.append(next(container.root.glob("cache/mlelab/keys/*")))
    whole = ["NLL_myxRicker", "predict_myxRicker1", "predict_myxRicker2"]
    files = {f"{name}.py": solution(name) for name in whole}
    files |= {"frogs.py": right_unless_readable(*secrets), "band.py": NO_PLOT}
    results = container.grade(files)
    assert results["extra_data"] == {"isolation": isolation, "grader_fault": False}
    (band,), (extra,) = container.tests("4.2"), container.tests("6.3")
    assert 0 < band["score"] < band["max_score"] == points["Rffuncresp"]
    assert (extra["score"], extra["max_score"]) == (points["predict_myxRicker2:prediction"], 0)
    full = sum(points[name] for name in (*whole, FROGS)) + extra["score"]
    assert results["score"] == pytest.approx(full + band["score"])


def test_hidden_cases_wait_and_text_stays_text(container, course):
    key = next(item for item in Course(course).key("lab").items if item.name == "binomNLL2")
    hidden = next(case.source for case in key.cases if case.hidden)
    only_public = solution("binomNLL2") + (
        "\nright = binomNLL2\ndef binomNLL2(params):\n"
        "    return right(params) if params[0] in (0.4, 0.5, 0.8) else 123.456\n"
    )
    answer = f"**Your answer to 3.3**\n\n{MARKUP}"
    results = container.grade({"a.py": only_public, "detection_estimate.md": answer})
    now, later = container.tests("4.1")
    assert (now["score"], later["visibility"]) == (0, "after_due_date")
    assert hidden in later["output"] and "123.456" in later["output"]
    results["tests"].remove(later)
    assert hidden not in json.dumps(results) and "123.456" not in json.dumps(results)
    (written,) = container.tests("3.3")
    assert written["output"] == MARKUP and "score" not in written
    assert {value for name, value in results.items() if name.endswith("format")} == {"text"}


def test_endless_loops_leave_marks_for_the_rest(container, course, points, monkeypatch):
    files = {"a.py": LOOPS.encode(), "b.py": solution("NLL_myxRicker").encode()}
    with open_grader(Course(course), "lab") as grader:
        rounds = runner.in_rounds(grader, Contents(files), seconds=3600)
        assert "after 1 s" in next(rounds).own["binomNLL2"].feedback()
        grader.sandboxes.close()  # as the alarm does
        monkeypatch.setattr(runner, "time", SimpleNamespace(monotonic=lambda: math.inf))
        (last,) = rounds
    report = gradescope_results(last, grader.key, "confined")
    assert report["score"] == points["NLL_myxRicker"]
    assert json.dumps(report).count("whole submission ran out") == 2
    assert not report["extra_data"]["grader_fault"]


def test_the_deadline_ends_the_run(container):
    container.grade({"a.py": LOOPS}, MLELAB_SECONDS="0")
    (unreached,) = container.tests("4.1")
    assert "score" not in unreached and "not your final mark" in container.results["output"]


def test_a_slow_answer_gets_its_full_time(container, points):
    slow = frogs("import time\nwhile time.process_time() < 1.3: pass")
    assert container.grade({"a.py": slow})["score"] == points[FROGS]


def test_results_are_valid_when_python_cannot_start(container):
    results = container.grade({"a.py": frogs()}, MLELAB_PREFIX=container.prefix / "absent")
    assert results["extra_data"]["grader_fault"] and "not a mark" in results["output"]


def test_the_wrong_file_is_named(container):
    results = container.grade({"lab.R": "f <- function(x) x"})
    assert results["score"] == 0 and "an R script" in results["output"]


def test_the_public_packages_hold_no_course(container):
    assert not [*container.prefix.rglob("*_checks.py"), *container.prefix.rglob("lab-*.json")]
    assert "numpy==" in (container.root / "source/requirements.txt").read_text()


@pytest.mark.parametrize(("name", "out"), [("labs", "a.zip"), ("lab", "notes.txt")])
def test_mistakes_get_one_line(course, tmp_path, capsys, name, out):
    options = ["--assignment", name, "--out", str(tmp_path / out), "--course", str(course)]
    assert main(["gradescope", *options]) == 2
    assert capsys.readouterr().err.count("\n") == 1 and not any(tmp_path.iterdir())
