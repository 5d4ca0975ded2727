"""Whatever keys and pages are made from must be among the files that renew them."""

import pytest

from mlelab.course import Course
from mlelab.publish.site.freshness import CHECKER, MACHINERY
from tests.making import ROOT, write


@pytest.mark.parametrize(
    ("name", "matters"),
    [
        ("lab/nests_checks.py", True),
        ("lab/data/counts.csv", True),
        ("lab/helpers/models.py", True),
        ("counts.csv", True),
        ("lab/__pycache__/nests_checks.cpython-313.pyc", False),
        ("ponds/newts_checks.py", False),
    ],
)
def test_keys_are_recorded_again_when_a_file_that_checks_may_read_changes(tmp_path, name, matters):
    write(tmp_path / "solutions", {"lab/nests_checks.py": "", name: "before"})
    before = Course(tmp_path).fingerprint("lab")
    write(tmp_path / "solutions", {name: "after"})
    assert (Course(tmp_path).fingerprint("lab") != before) == matters


def test_a_page_that_shows_a_diagnosis_follows_all_of_the_judging():
    followed = {path for pattern in MACHINERY + CHECKER for path in ROOT.glob(pattern)}
    assert set(ROOT.glob("autograder/judging/**/*.py")) <= followed
