"""What an instructor is told at the end of a run."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from autograder.batch.folder import ABSENT, FEEDBACK, GRADES, RESULTS
from autograder.batch.records import PENDING, Record
from autograder.batch.text import printable
from autograder.wording import counted


def has_faults(results: Record) -> bool:
    return any(student["score"] is None for student in results["students"])


def summary(results: Record, changed: int, out: Path) -> str:
    return "\n".join(map(printable, _lines(results, changed, out)))


def _lines(results: Record, changed: int, out: Path) -> Iterator[str]:
    students = results["students"]
    yield (
        f"{results['assignment']}: {counted(len(students), 'student')} "
        f"({changed} graded, {len(students) - changed} unchanged)."
    )
    if scores := [student["score"] for student in students if student["score"] is not None]:
        yield (
            f"Scores out of {students[0]['max_score']}: lowest {min(scores):g}, "
            f"median {median(scores):g}, highest {max(scores):g}."
        )
    if waiting := sum(w["status"] == PENDING for s in students for w in s["written"].values()):
        yield f"Not in the scores yet: {counted(waiting, 'written answer')} to be marked."
    if results["isolation"] == "none":
        yield "Students' code ran unconfined."
    yield from section(
        "Need a look:", [f"{who(s)}: {flag}" for s in students for flag in s["flags"]]
    )
    yield from section(
        "A written answer is missing, and may be in a file that was not read:",
        [f"{who(s)}: {s['unread'][0]}" for s in students if _may_be_unread(s)],
    )
    yield from section("Counted for nobody:", results["skipped"])
    yield from section(
        f"Graded earlier but absent now (their marks are under '{ABSENT}' in {RESULTS}):",
        list(map(who, results["absent"])),
    )
    yield ""
    yield f"{GRADES}, {RESULTS} and {FEEDBACK}/ are in {out}"
    if has_faults(results):
        yield "The grader failed on some work, which has no mark yet. Mend the fault and run again."


def _may_be_unread(student: Record) -> bool:
    missing = any(answer["status"] == "missing" for answer in student["written"].values())
    return missing and bool(student["unread"]) and set(student["flags"]) <= {"late"}


def section(title: str, lines: list[str]) -> list[str]:
    return ["", title, *(f"  {line}" for line in lines)] if lines else []


def who(student: Record) -> str:
    name = student.get("name", student["id"])
    return name if name == student["id"] else f"{student['id']} ({name})"
