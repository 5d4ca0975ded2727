"""Set up the grader for a course: for one student's files, or for a whole class."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from autograder.batch.classroom import grade_class
from autograder.batch.folder import open_folder
from autograder.batch.grader import Grader
from autograder.batch.records import Record
from autograder.batch.sandboxes import Sandboxes
from autograder.errors import UserError
from autograder.intake import find_submissions
from autograder.marking.hand import HandMarks
from autograder.marking.pages import write_pages
from autograder.sandbox import Isolation, unavailable
from mlelab.course import PACKAGE, Course

KIT_PACKAGES = ["mlelab"]  # copies of these in a submission are not the student's work


def choose_isolation(unconfined: bool, way_out: str) -> Isolation:
    """`way_out` tells a user how to do without confinement, where it cannot be had."""
    if unconfined:
        return "none"
    if reason := unavailable():
        raise UserError(
            f"Students' code cannot be confined here: {reason}. Grade in WSL 2 or a Linux "
            f"container, or {way_out} to let their code do all that you can."
        )
    return "confined"


@contextmanager
def open_grader(
    course: Course,
    assignment: str,
    isolation: Isolation = "confined",
    secrets: Sequence[Path] = (),
    servers: int = 1,
) -> Iterator[Grader]:
    """`secrets` are hidden as well as the course's own. `servers` start while the keys load."""
    fingerprint, settings = course.fingerprint(assignment), course.settings
    others = {name: course.functions(name) for name in course.names if name != assignment}
    # A folder that holds this package cannot be hidden whole. Confined code reads no more of it
    # than it imports.
    hidden = [path for path in secrets if not PACKAGE.is_relative_to(path.resolve())]
    with Sandboxes(isolation, ["mlelab.data"], [*course.secrets, *hidden]) as sandboxes:
        sandboxes.start(servers)
        key = course.key(assignment)
        yield Grader(key, sandboxes, fingerprint, settings.memory_mb, settings.scratch_mb, others)


def grade_submissions(
    course: Course,
    assignment: str,
    submissions: Path,
    out: Path,
    unconfined: bool,
    jobs: int | None,
) -> tuple[Record, int, list[str]]:
    """The results, how many students were graded afresh, and notes on the hand marks."""
    course.folder(assignment)  # refuses an unknown one before any folder is made
    isolation = choose_isolation(unconfined, "add --unconfined")
    for what, path in (("results", out), ("course", course.root)):
        if path.resolve().is_relative_to(submissions.resolve()):
            raise UserError(f"The {what} folder, {path}, must be outside the submissions.")
    jobs = jobs or _cores()
    with find_submissions(submissions, KIT_PACKAGES) as intake, open_folder(out, assignment) as to:
        newcomers = {s.id for s in intake.submissions} - {record["id"] for record in to.earlier}
        servers = min(jobs, len(newcomers))
        with open_grader(course, assignment, isolation, [submissions, out], servers) as grader:
            key = grader.key
            points = {item.name: item.points for item in key.items}
            points |= {question.name: question.points for question in key.questions}
            marks = HandMarks(out, (s.id for s in intake.submissions), points, to.earlier)
            results, changed = grade_class(intake, grader, to, jobs, marks.fold)
        notes = marks.update_sheet(results["students"])
        write_pages(out, key, results["students"])
    return results, changed, notes


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
