"""A Canvas gradebook export."""

import re

from autograder.batch.records import Record
from autograder.errors import UserError
from autograder.gradebooks.gradebook import Gradebook, Seat, match_by_best, student_rows
from autograder.gradebooks.table import Table

ASSIGNMENT = re.compile(r"(?P<title>.*?) *\((?P<id>\d+)\)", re.DOTALL)
OTHER_IDS = ("sis login id", "sis user id", "integration id")
BARRED = {"EX": "excused", "N/A": "not assigned, or anonymous and not posted"}


def read_canvas(table: Table, results: Record, wanted: str | None) -> Gradebook | None:
    """None if this is not one."""
    folded = [[cell.casefold() for cell in row] for row in table.rows]
    header = next((i for i, row in enumerate(folded) if {"id", "section"} <= set(row)), None)
    if header is None:
        return None
    headings, id_column = folded[header], folded[header].index("id")
    section = headings.index("section")
    if not 0 < id_column < section or any(map(ASSIGNMENT.fullmatch, headings[:section])):
        raise UserError(
            f"The columns of {table.path} have been moved. Canvas needs the name, ID and Section "
            "in that order, before any assignment. Use the file as it was downloaded."
        )
    column = _column(table.rows[header], section, wanted)
    below = range(header + 1, len(folded))
    rows = student_rows(table, header, (row for row in below if table.cell(row, id_column)))
    seats = [
        Seat(
            row,
            f"{table.cell(row, id_column)} ({', '.join(table.rows[row][:id_column])})",
            BARRED.get(table.cell(row, column).upper(), ""),
        )
        for row in rows
    ]
    # The points row has a label, which may be translated, and no id. The posting row has neither.
    # Sorting in a spreadsheet may have put it anywhere.
    labelled = (row for row in below if table.cell(row, 0) and not table.cell(row, id_column))
    maximum = next((table.cell(row, column) for row in labelled), "")
    names = ["id"] if results["scheme"] == "canvas" else [*OTHER_IDS, "id"]
    ids = [[table.cell(row, headings.index(n)) for row in rows] for n in names if n in headings]
    matches = match_by_best(results["students"], seats, ids)
    return Gradebook("canvas", table.rows[header][column], column, maximum, True, seats, matches)


def _column(headings: list[str], section: int, wanted: str | None) -> int:
    found = {i: m for i, h in enumerate(headings) if i > section and (m := ASSIGNMENT.fullmatch(h))}
    if not found:
        raise UserError("The gradebook has no assignments. Create one in Canvas and export again.")
    chosen = [
        column
        for column, match in found.items()
        if not wanted or wanted.casefold() in map(str.casefold, (match[0], *match.groups()))
    ]
    if len(chosen) != 1:
        choices = ", ".join(f"'{match[0]}'" for match in found.values())
        raise UserError(f"Say which assignment to fill in, with --column and one of {choices}.")
    return chosen[0]
