"""A CSV file in which some cells can be replaced while every other byte stays."""

import csv
import io
import re
from collections.abc import Mapping
from pathlib import Path

from autograder.errors import UserError

BOM = "\ufeff"
MAX_BYTES = 50_000_000


class Table:
    def __init__(self, path: Path) -> None:
        if not path.is_file() or path.stat().st_size > MAX_BYTES:
            raise UserError(f"There is no CSV file of up to {MAX_BYTES // 10**6} MB at {path}.")
        self.path = path
        text = path.read_bytes().decode(errors="surrogateescape")  # any other encoding survives
        if "\0" in text:
            raise UserError(f"{path} is not UTF-8 CSV. Use the file as it was downloaded.")
        self._bom = BOM * text.startswith(BOM)
        lines = io.StringIO(text.removeprefix(BOM), newline="").readlines()
        unquoted = re.sub(r'"[^"]*"', "", "".join(lines[:3]))
        header = max(unquoted.splitlines() or [""], key=lambda line: sum(map(str.isalpha, line)))
        self.separator = max(",;\t", key=header.count)
        self.rows: list[list[str]] = []
        self._raw: list[str] = []
        reader, start = csv.reader(lines, delimiter=self.separator, strict=True), 0
        try:
            for cells in reader:
                self.rows.append([cell.strip() for cell in cells])
                self._raw.append("".join(lines[start : reader.line_num]))
                start = reader.line_num
        except csv.Error as error:
            raise UserError(f"{path}, line {start + 1}, is not valid CSV: {error}.") from error

    def cell(self, row: int, column: int) -> str:
        return "".join(self.rows[row][column : column + 1])

    def with_column(self, column: int, values: Mapping[int, str]) -> bytes:
        """The file, with a value in this column of some rows."""
        field = rf'(?:"(?:[^"]|"")*"|(?!")[^{self.separator}\r\n]*)'
        target = re.compile(rf"(?:{field}{self.separator}){{{column}}}({field})")
        raw = list(self._raw)
        for row, value in values.items():
            match = target.match(raw[row])
            assert match
            quoted = f'"{value}"' if self.separator in value or match[1][:1] == '"' else value
            raw[row] = raw[row][: match.start(1)] + quoted + raw[row][match.end(1) :]
        return (self._bom + "".join(raw)).encode(errors="surrogateescape")
