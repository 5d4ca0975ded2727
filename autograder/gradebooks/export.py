"""Put final totals into an instructor's own gradebook file."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from autograder.batch.records import Record
from autograder.batch.summary import section, who
from autograder.errors import UserError
from autograder.gradebooks.canvas import read_canvas
from autograder.gradebooks.gradebook import Gradebook, number
from autograder.gradebooks.moodle import read_moodle
from autograder.gradebooks.standing import unfinished
from autograder.gradebooks.table import Table

HELD = "Not final, so left as they were:"
UNMATCHED = "Graded, but with no row of their own in the gradebook:"
BARRED = "Left as they were, because the gradebook says so:"
NO_WORK = "In the gradebook, but with no graded work, so left as they were:"
ABSENT = "Graded earlier but not in the last run, so left as they were:"
CAPPED = "Given the maximum, because Moodle skips a higher grade (add the rest in its gradebook):"
REPLACED = "Had another mark, which is replaced:"
FLAGGED = "Filled in, but flagged when graded:"


@dataclass(frozen=True)
class Export:
    content: bytes
    report: list[str]
    is_complete: bool  # whether everyone who was graded is dealt with


def export(results: Record, table: Table, column: str | None, scale: bool) -> Export:
    book, students = _open(table, results, column), results["students"]
    factor = _factor(book, students[0]["max_score"], scale)
    ceiling = None if book.allows_extra else number(book.maximum)
    claims = Counter(seat.row for seats in book.matches.values() for seat in seats)
    marks: dict[int, float] = {}
    notes = defaultdict(list)
    for student in students:
        seats = [seat for seat in book.matches.get(student["id"], []) if claims[seat.row] == 1]
        if not seats:
            notes[UNMATCHED].append(who(student))
        for seat in seats:
            if seat.barred:
                notes[BARRED].append(f"{seat.label}: {seat.barred}")
            elif reason := unfinished(student):
                notes[HELD].append(f"{seat.label}: {reason}")
            else:
                earned = _to_hundredths(student["score"] * factor)
                marks[seat.row] = min(earned, ceiling) if ceiling else earned
                old = table.cell(seat.row, book.column)
                for title, detail in _remarks(student, earned, marks[seat.row], old):
                    notes[title].append(f"{seat.label}: {detail}")
    notes[NO_WORK] = [seat.label for seat in book.seats if seat.row not in claims]
    notes[ABSENT] = list(map(who, results["absent"]))
    report = [
        f"{book.system.title()}, '{book.title}': {len(marks)} of {len(book.seats)} filled in."
    ]
    report += [f"Scores are scaled to be out of {book.maximum}."] * (factor != 1)
    for title in (HELD, UNMATCHED, BARRED, NO_WORK, ABSENT, CAPPED, REPLACED, FLAGGED):
        report += section(title, notes[title])
    # A spreadsheet may have saved 20,00 as 20; its semicolons then show the custom.
    comma = book.maximum[-3:].count(",") or (table.separator == ";" and "." not in book.maximum)
    cells = {row: f"{mark:.2f}".replace(".", "," if comma else ".") for row, mark in marks.items()}
    is_complete = not notes[HELD] and not notes[UNMATCHED]
    return Export(table.with_column(book.column, cells), report, is_complete)


def _open(table: Table, results: Record, column: str | None) -> Gradebook:
    book = read_canvas(table, results, column) or read_moodle(table, results, column)
    if not book:
        raise UserError(
            f"{table.path} is neither a Canvas gradebook export nor a Moodle grading worksheet: "
            "the one has ID and Section columns, and the other has identifiers in its first. "
            "Use the file as it was downloaded, with no column moved or deleted."
        )
    if (scheme := results["scheme"]) not in (book.system, "plain"):
        raise UserError(
            f"The work came from {scheme.title()}, but {table.path} is {book.system.title()}'s, "
            "where the same ids mean other people."
        )
    if not book.matches:
        raise UserError(
            f"No one in {table.path} has an id in the results, such as "
            f"'{results['students'][0]['id']}'. Is it for this class and assignment?"
        )
    return book


def _factor(book: Gradebook, ours: float, scale: bool) -> float:
    theirs = number(book.maximum)
    if book.maximum and theirs is None:
        raise UserError(f"'{book.title}' is out of '{book.maximum}', which is not a plain number.")
    if not theirs or theirs == _to_hundredths(ours):  # Canvas has bonus work out of 0
        return 1
    if not scale or not ours:
        remedy = ", or add --scale." if ours else ". Extra credit alone cannot be scaled."
        raise UserError(
            f"'{book.title}' is out of {theirs:g}, but the scores are out of {ours:g}. "
            f"Change it in {book.system.title()} and download again{remedy}"
        )
    return theirs / ours


def _remarks(student: Record, earned: float, given: float, old: str) -> Iterator[tuple[str, str]]:
    if given < earned:
        yield CAPPED, f"earned {earned:g}"
    if old and number(old) != given:
        yield REPLACED, f"{old} becomes {given:g}"
    yield from ((FLAGGED, flag) for flag in student["flags"] if flag != "late")


def _to_hundredths(points: float) -> float:
    return float(Decimal(f"{points:.8f}").quantize(Decimal("0.01"), ROUND_HALF_UP))
