"""A Moodle offline grading worksheet. Its headings are in the marker's language."""

import re
from collections import defaultdict

from autograder.batch.records import Record
from autograder.errors import UserError
from autograder.gradebooks.gradebook import Gradebook, Seat, match_by_best, number, student_rows
from autograder.gradebooks.table import Table

IDENTIFIER = re.compile(r"\D+?(\d+)")  # "Participant 7301"
LEAST_COLUMNS = 4
OTHER_IDS = ("username", "id number", "email address", "full name")


def read_moodle(table: Table, results: Record, wanted: str | None) -> Gradebook | None:
    """None if this is not one."""
    used = [i for i, row in enumerate(table.rows) if sum(map(bool, row)) > 1]
    found = {row: match[1] for row in used if (match := IDENTIFIER.fullmatch(table.cell(row, 0)))}
    if not found or list(found) != used[1:] or len(table.rows[used[0]]) < LEAST_COLUMNS:
        return None
    rows = student_rows(table, used[0], found)
    headings = [cell.casefold() for cell in table.rows[used[0]]]

    def cells(heading: str) -> list[str]:
        return [table.cell(r, headings.index(heading)) if heading in headings else "" for r in rows]

    if (grade := (wanted or "grade").casefold()) not in headings:
        choices = ", ".join(f"'{heading}'" for heading in table.rows[used[0]])
        raise UserError(f"Say which column is the grade, with --column and one of {choices}.")
    column = headings.index(grade)
    maximum = cells("maximum grade")[0] or table.cell(rows[0], column + 1)
    if not number(maximum):
        raise UserError(
            f"No maximum grade follows '{table.cell(used[0], column)}' in {table.path}. "
            "Grade the assignment by points in Moodle, and download the worksheet again."
        )
    seats = [
        Seat(row, f"{found[row]} ({table.cell(row, 1)})", "locked" * (changeable == "No"))
        for row, changeable in zip(rows, cells("grade can be changed"), strict=True)
    ]
    if results["scheme"] == "moodle":
        matches = _by_participant(table, seats, found, results["students"])
    else:
        users = [address.partition("@")[0] for address in cells("email address")]
        matches = match_by_best(results["students"], seats, [*map(cells, OTHER_IDS), users])
    return Gradebook("moodle", table.cell(used[0], column), column, maximum, False, seats, matches)


def _by_participant(
    table: Table, seats: list[Seat], participants: dict[int, str], students: list[Record]
) -> dict[str, list[Seat]]:
    """A group's download has the group's id, which may be someone else's participant id."""
    by_id = match_by_best(students, seats, [list(participants.values())])
    groups = defaultdict(list)
    for seat in seats:
        for cell in set(map(_letters, table.rows[seat.row][2:])):  # after identifier and name
            groups[cell].append(seat)
    matches = {}
    for student in students:
        name, own = _letters(student["name"]), by_id.get(student["id"], [])
        is_theirs = any(_letters(table.cell(seat.row, 1)) == name for seat in own)
        matches[student["id"]] = own if is_theirs or not name else groups.get(name, own)
    return {id_: seats for id_, seats in matches.items() if seats}


def _letters(name: str) -> str:
    """What is left of a name once Moodle has made a file name of it."""
    return "".join(filter(str.isalnum, name))
