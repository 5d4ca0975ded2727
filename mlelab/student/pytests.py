"""The self-check as pytest cases, for each assignment's generated `test_*.py`."""

from collections.abc import Callable
from pathlib import Path

import pytest

from autograder.judging.key import Key
from autograder.judging.marker import Marker
from mlelab.student.report import Report
from mlelab.student.saved import Saved


def cases(assignment: str, test_file: str) -> Callable[[Key], None]:
    saved = Saved(Path(test_file).parent)
    keys = saved.shelf.assignment(assignment)
    marker = Marker(keys, saved.attempt)

    @pytest.mark.parametrize("key", keys.items, ids=lambda key: key.name)
    def test(key: Key) -> None:
        verdict = marker.mark(key)
        if not (report := Report("", [(key, verdict)])):
            pytest.fail(report.details(), pytrace=False)
        if verdict.status == "missing":
            pytest.skip("extra credit, not started")

    return test
