"""A row of the marks spreadsheet, and how to make sense of what was typed in it."""

import re
from dataclasses import dataclass
from datetime import date, time, timedelta

from autograder.batch.text import file_stem, printable, short_line
from autograder.errors import UserError

MARKS = "marks.xlsx"
FORMAT = 1
HEADINGS = {
    "id": "id",
    "name": "name",
    "item": "item",
    "mark": "mark",
    "out_of": "out of",
    "comment": "comment",
    "recheck": "recheck",
    "version": f"version (format {FORMAT})",
}
NUMBER = re.compile(r"\d+([.,]\d*)?|[.,]\d+")


@dataclass
class Row:
    line: int  # 0 until it is in the sheet
    id: str
    item: str
    name: str = ""
    mark: float | None = None
    out_of: float | None = None  # the item's points when it was marked
    comment: str = ""
    recheck: str = ""  # anything here means that the mark is stale
    version: str = ""  # of the work that the row is about; empty in a row that a person added

    @property
    def is_filled(self) -> bool:
        return self.mark is not None or bool(self.comment)


def sheet_id(id_: str) -> str:
    """The id itself, unless a cell could not hold it exactly."""
    return id_ if id_ == printable(id_).strip() else file_stem(id_, clashes=True)


def mistake(line: int, what: str) -> UserError:
    return UserError(f"{MARKS}, row {line}: {what} Then save it and run this again.")


def parse_row(line: int, cells: dict[str, object]) -> Row:
    texts = {field: "" if cell is None else str(cell).strip() for field, cell in cells.items()}
    numbers = {field: _number(line, field, cells[field]) for field in ("mark", "out_of")}
    fields: dict = texts | numbers
    return Row(line, **fields)


def _number(line: int, field: str, cell: object) -> float | None:
    text = "" if cell is None else str(cell).strip()
    if not text:
        return None
    if isinstance(cell, float) and cell >= 0:
        return round(cell, 9)  # a sum such as 0.1 + 0.2 must not pass its maximum
    if NUMBER.fullmatch(text):
        return float(text.replace(",", "."))
    what = f"'{short_line(text)}' under '{HEADINGS[field]}'"
    if isinstance(cell, date | time | timedelta):
        raise mistake(line, f"{what} became a date. Format the cell as a number and retype it.")
    raise mistake(line, f"{what} is not a number of points. Type one such as 1.5, or nothing.")
