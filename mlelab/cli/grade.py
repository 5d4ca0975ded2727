"""`mlelab grade`."""

import argparse
import os
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from mlelab.cli import command


def register(commands: Any) -> None:
    parser = command(commands, "grade", grade)
    parser.add_argument("submissions", type=Path, metavar="SUBMISSIONS", help="a folder or a zip")
    parser.add_argument("--assignment", required=True, metavar="NAME", help="such as lab")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="for the results")
    parser.add_argument(
        "--unconfined",
        action="store_true",
        help="let students' code read and change all that you can (for macOS and Windows)",
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="students at once (default: cores)")


def grade(arguments: argparse.Namespace) -> int:
    """Grade a class: marks, a feedback page for each student, a marking page and a report.

    Run it again at any time: only what has changed is graded, and your marks in marks.xlsx count.
    """
    if arguments.jobs is not None and arguments.jobs < 1:
        raise UserError("--jobs must be 1 or more.")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the cores are for students' code
    from autograder.batch.summary import has_faults, section, summary
    from autograder.batch.text import printable
    from autograder.marking.pages import REPORT, WRITTEN
    from autograder.marking.rows import MARKS
    from mlelab.course import Course
    from mlelab.grading import grade_submissions

    results, changed, notes = grade_submissions(
        Course.find(arguments.course),
        arguments.assignment,
        arguments.submissions,
        arguments.out,
        arguments.unconfined,
        arguments.jobs,
    )
    print(summary(results, changed, arguments.out))
    print(f"Mark {WRITTEN} in {MARKS}, then run this again. {REPORT} shows how the class did.")
    for line in section("Hand marks:", notes):
        print(printable(line))
    return 1 if has_faults(results) else 0
