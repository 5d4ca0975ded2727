"""An instructor's slip gets one clear line, and destroys nothing."""

import sys

import pytest

from tests.making import Desk, frogs, write, zipped

ON_A_MAC = [
    sys.executable,
    "-c",
    "import sys, autograder.sandbox.sandbox as s, mlelab.cli as c\n"
    "s.CAN_FORK = False\nsys.exit(c.main())",
]


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    write(desk.submissions, {"a.py": frogs()})
    return desk


def refusal(desk, *options, **how):
    [line] = desk.grade(*options, status=2, **how).complaint.splitlines()
    return line


def test_wrong_arguments(desk, tmp_path):
    def refused(*options):
        return refusal(desk, "--unconfined", *options)

    assert "no assignment 'lab3'. Choose lab, ponds" in refused("--assignment", "lab3")
    assert "--jobs must be 1 or more" in refused("--jobs", "0")
    assert "outside the submissions" in refused("--out", desk.submissions / "marks")
    assert "is a file" in refused("--out", desk.course / "course.toml")
    desk.submissions = tmp_path / "absent"
    assert "no folder or zip" in refused()
    desk.submissions = desk.tmp
    assert "no submissions" in refused()
    desk.submissions = desk.course
    assert "course folder" in refused()
    assert not desk.out.exists()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("results.json", '{"format": 1, "assignment": "notes"}', "results of 'notes'"),
        ("results.json", '{"format": 2}', "newer format"),
        ("results.json", "[1, 2", "damaged"),
        ("grades.csv", "the instructor's own", "would be overwritten"),
    ],
)
def test_other_results_are_never_overwritten(desk, name, content, cause):
    write(desk.out, {name: content})
    assert cause in refusal(desk, "--unconfined")
    assert (desk.out / name).read_text() == content


def test_without_confinement_it_stops_unless_told_to_go_on(desk):
    line = refusal(desk, program=ON_A_MAC)
    assert all(way in line for way in ("WSL", "container", "--unconfined"))
    desk.grade("--unconfined", program=ON_A_MAC)
    assert (desk.results["isolation"], desk.item("a")["status"]) == ("none", "passed")
    assert "unconfined" in desk.said


def test_every_id_gets_a_page_that_any_disk_can_hold(desk, tmp_path):
    ids = ["Sam", "sam", "NUL", "a:b", "a?b", "é" * 200, "é" * 201]
    desk.submissions = (
        write(tmp_path, {"all.zip": zipped({f"{i}.R": "x" for i in ids})}) / "all.zip"
    )
    names = [student["page"].casefold() for student in desk.grade("--unconfined").students.values()]
    assert len(set(names)) == len(list(desk.out.glob("feedback/*"))) == len(ids)
    assert not any(":" in name or "?" in name or "/nul." in name for name in names)
