"""What a Canvas export and a Moodle worksheet have in common."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from autograder.batch.records import Record
from autograder.errors import UserError
from autograder.gradebooks.table import Table


@dataclass(frozen=True)
class Seat:
    """One student's row."""

    row: int
    label: str
    barred: str = ""  # why no mark may go here


@dataclass(frozen=True)
class Gradebook:
    system: str
    title: str  # of the column to fill
    column: int
    maximum: str  # as written; empty if the file states none
    allows_extra: bool  # whether a mark may pass the maximum
    seats: list[Seat]
    matches: dict[str, list[Seat]]  # by the id in the results


def student_rows(table: Table, header: int, rows: Iterable[int]) -> list[int]:
    """These rows, once it is sure that their cells lie under the right headings."""
    for row in (rows := list(rows)):
        if (found := len(table.rows[row])) != (wanted := len(table.rows[header])):
            raise UserError(
                f"{table.path}, row {row + 1}, has {found} cells under {wanted} headings. "
                "Download the file again."
            )
    return rows


def match_by_best(
    students: Sequence[Record], seats: Sequence[Seat], columns: Iterable[Sequence[str]]
) -> dict[str, list[Seat]]:
    """Match ids against whichever one column fits most. Mixing columns could mistake a student."""

    def match(column: Sequence[str]) -> dict[str, list[Seat]]:
        index = defaultdict(list)
        for seat, value in zip(seats, column, strict=True):
            index[value.casefold()].append(seat)
        found = {student["id"]: index[student["id"].casefold()] for student in students}
        return {id_: seats for id_, seats in found.items() if len(seats) == 1}

    return max(map(match, columns), key=len, default={})


def number(text: str) -> float | None:
    """As both systems write one, with two decimals: the last comma or dot is the decimal mark."""
    if re.fullmatch(r"\d(?:[.,]\d+)?[eE][+-]?\d\d?", text):  # as a spreadsheet may save it
        return float(text.replace(",", "."))
    match = re.fullmatch(r"(\d+)|([\d.,\s]+)[.,](\d{1,2}|\d{4,}|000)", text)
    return match and float(match[1] or re.sub(r"\D", "", match[2]) + f".{match[3]}")
