"""The results as they stand, with the hand marks as last saved."""

from pathlib import Path

from autograder.batch.folder import RESULTS, read_results
from autograder.batch.records import PENDING, Record, all_marks
from autograder.errors import UserError
from autograder.marking.hand import HandMarks


def current_results(folder: Path) -> tuple[Record, bool]:
    """The results, and whether their hand marks differ from those in the files and pages."""
    if not (folder / RESULTS).is_file():
        raise UserError(f"There is no {RESULTS} in {folder}. Name the folder that grading wrote.")
    results = read_results(folder)
    students = results["students"]
    points = {name: mark["max_score"] for name, mark in all_marks(students[0]).items()}
    marks = HandMarks(folder, [s["id"] for s in students], points, students + results["absent"])
    folded = list(map(marks.fold, students))
    return results | {"students": folded}, folded != students


def stale(student: Record) -> str:
    names = [name for name, mark in all_marks(student).items() if mark.get("stale")]
    return f"stale hand mark for {', '.join(names)}" if names else ""


def unfinished(student: Record) -> str:
    """Why their total is not final, if it is not."""
    if student["score"] is None:
        return "the grader failed on some of their work"
    written = student["written"].items()
    names = [name for name, mark in written if mark["status"] == PENDING and mark["max_score"]]
    return f"marks pending for {', '.join(names)}" if names else stale(student)
