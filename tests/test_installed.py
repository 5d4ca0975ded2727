"""mlelab installed outside the checkout, from a wheel and from a git URL."""

import json
import shutil
import subprocess
import sys

import pytest

from autograder.sandbox import unavailable
from mlelab.course import SHIPPED

BOOK = "sphinx|myst|jupyter_book|typst|pandoc|nbgrader|statsmodels|iminuit"
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]
FROGS = "def NLL_frogOccupancy(p):\n    return -stats.binom.logpmf([3, 2, 6], 10, p).sum()\n"


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    sources = {"wheel": SHIPPED, "git": f"git+{SHIPPED.as_uri()}"}

    def build(kind):
        if kind == "git" and not (SHIPPED / ".git").exists():
            pytest.skip("this copy is not a git repository")
        folder = tmp_path_factory.mktemp(kind)
        subprocess.run([*PIP, "wheel", *OFFLINE, "-w", folder, sources[kind]], check=True)
        return next(folder.glob("*.whl"))

    return build


def installed(python, wheel, folder):
    subprocess.run([*PIP, "--python", python, "install", *OFFLINE, wheel], check=True)

    def mlelab(line):
        command = [python.with_name("mlelab"), *line.split()]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)

    return mlelab


@pytest.mark.parametrize("kind", ["wheel", "git"])
def test_the_base_install_starts_checks_grades_and_copies(kind, wheels, environment, tmp_path):
    python = environment(without=BOOK)
    mlelab = installed(python, wheels(kind), tmp_path)
    [solution] = python.parents[1].glob("lib/*/site-packages/mlelab/*/solutions/lab/binomNLL2.py")
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "honest.py").write_text(f"from scipy import stats\n{FROGS}")
    (tmp_path / "class" / "peeks.py").write_text(
        f"def binomNLL2(params):\n    return len(open({str(solution)!r}).read())\n"
    )

    assert mlelab("start workspace").returncode == 0
    assert "not started" in mlelab("check workspace/lab").stdout
    assert mlelab("check class/honest.py").returncode == 0
    assert mlelab("init own").returncode == 0
    assert mlelab("vet binomNLL2 --course own").returncode == 0
    for line, extra in [("build", "book"), ("nbgrader course", "nbgrader")]:
        assert f'pip install ".[{extra}]"' in mlelab(line).stderr

    if reason := unavailable():
        pytest.skip(reason)
    assert mlelab("grade class --assignment lab --out out").returncode == 0
    honest, peeks = json.loads((tmp_path / "out" / "results.json").read_bytes())["students"]
    assert honest["items"]["NLL_frogOccupancy"]["status"] == "passed"
    assert "PermissionError" in peeks["items"]["binomNLL2"]["feedback"]


def test_with_the_book_extra_it_builds(wheels, environment, tmp_path):
    mlelab = installed(environment(without="nbgrader"), wheels("wheel"), tmp_path)
    assert mlelab("init own").returncode == 0
    for name in ("notes", "beyond"):
        shutil.rmtree(tmp_path / "own" / "solutions" / name)
    page = "# Frogs\n\nThe chance is $p$.\n\n```{course-exercise} binomNLL2\n```\n"
    (tmp_path / "own" / "chapters" / "frogs.md").write_text(page)
    (tmp_path / "own" / "_toc.yml").write_text("format: jb-book\nroot: chapters/frogs\n")
    done = mlelab("build --course own")
    assert done.returncode == 0, done.stderr
    built = tmp_path / "own" / "_build"
    assert "49.5134" in (built / "html" / "chapters" / "frogs.html").read_text("utf-8")
    assert (built / "handouts" / "lab-worksheet.pdf").exists()
