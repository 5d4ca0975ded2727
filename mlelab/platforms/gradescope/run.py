"""Grade the one submission in a Gradescope container, inside its time and memory."""

import json
import math
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from autograder.batch.findings import Findings
from autograder.batch.grader import Grader
from autograder.files import write_atomically
from autograder.intake import Contents, read_path
from autograder.judging.verdict import Verdict
from autograder.sandbox import Isolation, unavailable
from mlelab.course import Course
from mlelab.grading import KIT_PACKAGES, open_grader
from mlelab.platforms.gradescope.results import results

MEMORY_MB = 320  # for students' code: what is safely left of 768 MB
ROUNDS = (1, 4, math.inf)  # the most seconds for a case
CUT_SHORT = (
    "The time for the whole submission ran out, so this may not have had its full share. "
    "Fix any endless loops and submit again."
)


def packed(root: Path) -> tuple[Course, str]:
    return Course.find(root / "source/course"), (root / "source/assignment").read_text("utf-8")


def main(root: Path, seconds: float) -> None:
    course, assignment = packed(root)
    isolation: Isolation = "user" if unavailable() else "confined"
    secrets = [root / name for name in ("source", "submission", "results", "cache")]
    with open_grader(course, assignment, isolation, secrets, servers=1) as grader:
        grader = replace(grader, memory_mb=min(grader.memory_mb, MEMORY_MB))
        for findings in in_rounds(grader, read_path(root / "submission", KIT_PACKAGES), seconds):
            report = results(findings, grader.key, isolation)
            write_atomically(root / "results" / "results.json", json.dumps(report, indent=1))


def in_rounds(grader: Grader, contents: Contents, seconds: float) -> Iterator[Findings]:
    """Ever better findings. Every item gets a little time before an endless loop gets a lot.

    Whatever has not passed is tried again with more, and last with the course's own limits.
    """
    deadline = time.monotonic() + seconds
    alarm = threading.Timer(seconds, grader.sandboxes.close)
    alarm.daemon = True
    alarm.start()
    items, findings = list(grader.key.items), Findings()
    for most in ROUNDS:
        for index, item in enumerate(grader.key.items):
            if item.name not in findings.own or findings.own[item.name].status != "passed":
                items[index] = replace(item, seconds=min(item.seconds, most))
        hurried = replace(grader, key=replace(grader.key, items=tuple(items)))
        earlier, findings = findings, hurried.examine(contents, findings)
        if time.monotonic() >= deadline:  # the faults are then just items that were not reached
            own = earlier.own | findings.own
            faults = {name: fault for name, fault in findings.faults.items() if name not in own}
            yield replace(findings, own=_hurried(own), faults=faults)
            return
        yield findings if most == ROUNDS[-1] else replace(findings, own=_hurried(findings.own))


def _hurried(verdicts: dict[str, Verdict]) -> dict[str, Verdict]:
    return {
        name: replace(v, notes=[*v.notes, CUT_SHORT]) if v.status == "timeout" else v
        for name, v in verdicts.items()
    }


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
