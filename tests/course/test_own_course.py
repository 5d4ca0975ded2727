"""An instructor's own course: the authors' guide, followed as written, and the settings file."""

import re

import pytest

from autograder.errors import UserError
from mlelab.cli import main
from mlelab.course import SHIPPED, Course
from mlelab.publish.exercises import exercise_files

GUIDE = (SHIPPED / "docs" / "authors.md").read_text("utf-8")
GUIDE_FILES = dict(re.findall(r"(?ms)^`(solutions/\S+)`\n\n```\w+\n(.*?)^```$", GUIDE))


@pytest.fixture
def own(tmp_path, monkeypatch):
    assert main(["init", str(tmp_path / "own")]) == 0
    monkeypatch.chdir(tmp_path / "own")
    return tmp_path / "own"


@pytest.fixture
def small(tmp_path, monkeypatch):
    """A course with nothing but the guide's exercise and question."""
    (tmp_path / "solutions" / "lab").mkdir(parents=True)
    (tmp_path / "course.toml").touch()
    for name, text in GUIDE_FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_guides_exercise_joins_a_copy_of_the_course(own, capsys):
    for name, text in GUIDE_FILES.items():
        (own / name).write_text(text)
    capsys.readouterr()
    assert main(["vet", "nest_nll"]) == 0
    assert capsys.readouterr().out in GUIDE
    files = exercise_files(Course.find().assignment("lab"))
    assert "poisson" not in files["nest_nll.py"]
    assert "Underflow" not in files["why_logs.md"] + files["lab.ipynb"]


def test_it_reaches_a_students_workspace(small, tmp_path_factory):
    workspace = tmp_path_factory.mktemp("workspace")
    assert main(["start", str(workspace)]) == 0
    assert main(["check", str(workspace / "lab")]) == 1
    (workspace / "lab" / "nest_nll.py").write_text(GUIDE_FILES["solutions/lab/nest_nll.py"])
    assert main(["check", str(workspace / "lab")]) == 0


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("nest_nll_checks.py", "mean * len(counts), [counts.sum()]", "mean, counts", "for 'right'"),
        (
            "nest_nll_checks.py",
            "(0.7, np.array([0, 3]))",
            "(2.5, np.array([1, 4, 2]))",
            "hard-coded",
        ),
        ("nest_nll_checks.py", '"nest_nll(4.2, np.array([6, 2, 5, 3]))"', "", "a hidden one"),
        ("nest_nll_checks.py", "points=1", "pionts=1", "nest_nll_checks.py, line 5"),
        ("nest_nll.py", "    ### END SOLUTION\n", "", "END SOLUTION"),
        ("nest_nll.py", "counts, mean", "counts, rate", "NameError"),
        ("nest_nll.py", "counts, mean", "counts, -mean", "NaN"),
        ("nest_nll.py", "# 3.4 Counting nests", "", "must start with a heading"),
        ("why_logs.md", "(0.5) Underflow", "Underflow", "## Rubric"),
    ],
)
def test_vet_names_an_authors_fault(small, capsys, name, old, new, fault):
    edit(small / "solutions" / "lab" / name, old, new)
    assert main(["vet"]) != 0
    assert fault in "".join(capsys.readouterr())


def test_settings_reweight_drop_and_limit(small):
    text = "[limits]\r\ntime_factor = 2\r\n[lab.points]\r\nnest_nll = 2.5\r\nwhy_logs = 4\r\n"
    (small / "course.toml").write_bytes(text.encode("utf-8-sig"))
    key = Course.find().key("lab")
    assert (key.items[0].points, key.items[0].seconds) == (2.5, 30)
    assert [line.points for line in key.questions[0].rubric] == [2, 2]
    (small / "course.toml").write_text('[lab]\ndrop = ["why_logs"]')
    assert Course.find().key("lab").names == ["nest_nll"]
    assert "why_logs.md" not in exercise_files(Course.find().assignment("lab"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[lab]\ndrop = ['nest']", "'nest' is not an item of lab"),
        ("[labs]", "'labs' is not a section"),
        ("[lab]\npoints = { nest_nll = '2' }", "without quotes"),
        ("[lab]\npoints = { nest_nll = -1 }", "0 or more"),
        ("[lab]\npoints = 2", "must be a section"),
        ("[lab.points]\nnest_nll = 1,5", "line 2"),
        ("[limits]\nmemory = 2", "'memory' is not a limit"),
        ("format = 2", "format"),
    ],
)
def test_a_bad_setting_is_named(small, text, cause):
    (small / "course.toml").write_text(text)
    with pytest.raises(UserError, match=cause):
        Course.find().key("lab")


def test_stubs_will_not_overwrite_an_answer(small, capsys):
    assert main(["stubs"]) == 0
    edit(small / "exercises" / "lab" / "nest_nll.py", "raise NotImplementedError", "return 1")
    assert main(["stubs"]) == 2
    assert "return 1" in (small / "exercises" / "lab" / "nest_nll.py").read_text()
