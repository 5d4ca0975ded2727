"""Read and edit the marks spreadsheet cell by cell, so that all else in it stays."""

import io
import warnings
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill

from autograder.batch.text import short_line
from autograder.errors import UserError
from autograder.marking.rows import HEADINGS, MARKS, Row, mistake, parse_row

TEXT = "@"  # the format in which 007, 1e5 and "- too short" stay as typed
NUMERIC = ("mark", "out_of")
WIDTHS = {"id": 16, "name": 24, "item": 28, "mark": 8, "out_of": 8, "comment": 60}
HELP = {
    "item": "To override an automatic mark, add a row with the id, the item and the mark.",
    "mark": "Blank means not marked yet.",
    "out_of": "The points when you marked it. If they have changed since, the mark is scaled.",
    "comment": "The student sees this.",
    "recheck": "Filled in when marked work changes. Empty it once you have checked the mark.",
    "version": "Which version of the work this row is about. Leave it as it is.",
}
LOWEST_HEADER = 20


def read_rows(content: bytes) -> list[Row]:
    sheet, header, columns = _table(_load(content, data_only=True))
    as_typed = _load(content)[sheet.title]
    rows = []
    for line in _used_lines(as_typed, header):
        cells = {field: sheet.cell(line, column) for field, column in columns.items()}
        formulas = [f for f, c in columns.items() if as_typed.cell(line, c).data_type == "f"]
        if not any(cells[field].value for field in ("id", "item", "version")) and formulas:
            continue  # such as an average under the marks
        for field in formulas:
            if cells[field].value is None and cells[field].data_type == "n":
                raise mistake(line, "a formula has no stored value. Open it in a spreadsheet.")
        values = {field: _shown(line, cell) for field, cell in cells.items()}
        if (row := parse_row(line, values)).is_filled or (row.id and row.item):
            rows.append(row)
    return rows


def with_changes(content: bytes | None, changes: Sequence[tuple[Row, Sequence[str]]]) -> bytes:
    """Write the named fields of each row. New rows go at the end, and are given their `line`."""
    book = _load(content) if content else _blank()
    sheet, header, columns = _table(book)
    last = max(_used_lines(sheet, header), default=header)
    for row, fields in changes:
        if not row.line:
            row.line = last = last + 1
        for field in fields:
            cell, value = sheet.cell(row.line, columns[field]), getattr(row, field)
            cell.value = None if value == "" else value
            if isinstance(cell.value, str):
                cell.data_type = "s"  # or a name that begins with "=" would be a formula
            _style(cell, field)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _load(content: bytes, data_only: bool = False) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that it does not know
            return load_workbook(io.BytesIO(content), data_only=data_only, rich_text=not data_only)
    except Exception as error:  # zipfile and the XML parser have many ways to say "damaged"
        raise UserError(
            f"{MARKS} is not a whole Excel workbook. Save it as .xlsx with no password, "
            "or put back a copy from backups/."
        ) from error


def _table(book: Any) -> tuple[Any, int, dict[str, int]]:
    """The sheet that holds the marks, its header's line, and each field's column."""
    headers = [
        (sheet, line, [" ".join(str(cell).lower().split()) for cell in cells])
        for sheet in book.worksheets
        for line, cells in enumerate(
            sheet.iter_rows(max_row=min(LOWEST_HEADER, sheet.max_row), values_only=True), 1
        )
    ]
    counts = [len(set(cells) & set(HEADINGS.values())) for *_, cells in headers]
    sheet, line, cells = headers[counts.index(max(counts))]
    if counts.count(len(HEADINGS)) > 1:
        raise UserError(f"{MARKS} has two tables of marks. Rename a heading in the spare one.")
    if HEADINGS["version"] not in cells and any(c.startswith("version (format") for c in cells):
        raise UserError(f"{MARKS} is in a format that this version of the grader does not know.")
    for heading in HEADINGS.values():
        if cells.count(heading) != 1:
            found = cells.count(heading)
            raise mistake(line, f"one column must be headed '{heading}', but {found} are.")
    return sheet, line, {field: cells.index(heading) + 1 for field, heading in HEADINGS.items()}


def _used_lines(sheet: Any, header: int) -> list[int]:
    # `iter_rows` would create every blank cell above a stray format in the millionth row.
    used = {line for (line, _), cell in sheet._cells.items() if cell.value is not None}
    return sorted(line for line in used if line > header)


def _shown(line: int, cell: Any) -> object:
    if cell.data_type == "e":
        raise mistake(line, f"{cell.coordinate} shows {short_line(cell.value)}. Retype it.")
    if isinstance(cell.value, int | float) and "%" in cell.number_format:
        return f"{cell.value:.0%}"  # so that 50% is refused, and not taken for half a point
    return cell.value


def _blank() -> Any:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Marks", "A2"
    for column, (field, heading) in enumerate(HEADINGS.items(), 1):
        cell = sheet.cell(1, column, heading)
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="E3E8EF")
        cell.comment = Comment(HELP[field], "", width=260) if field in HELP else None
        whole_column = sheet.column_dimensions[cell.column_letter]
        whole_column.width = WIDTHS.get(field, 30)
        _style(whole_column, field)
    return book


def _style(cells: Any, field: str) -> None:
    cells.alignment = Alignment(vertical="top", wrap_text=field in ("comment", "recheck"))
    if field not in NUMERIC:
        cells.number_format = TEXT
