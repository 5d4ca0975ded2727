"""The marks spreadsheet on disk: cached, backed up, and never written over a person's edits."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from autograder.batch.folder import CACHE
from autograder.digest import digest
from autograder.errors import UserError
from autograder.files import write_atomically
from autograder.marking.rows import FORMAT, HEADINGS, MARKS, Row

BACKUPS = "backups"
OPEN_SIGNS = (f"~${MARKS}", f".~lock.{MARKS}#")  # left by Excel and by LibreOffice
OTHER_FORMATS = (".ods", ".xls", ".xlsm", ".xlsb", ".csv", ".numbers")


class Sheet:
    """`workbook` is slow to import, so only a file that has changed, or must, comes to it."""

    def __init__(self, folder: Path) -> None:
        self._path, self._cache = folder / MARKS, folder / CACHE / "marks.json"
        self._refuse_newer_copies()
        self._content = self._on_disk()
        self.rows = [] if self._content is None else self._read(self._content)

    @property
    def open_sign(self) -> str:
        """The name of the file which shows that a spreadsheet has it open, if there is one."""
        return next((name for name in OPEN_SIGNS if self._path.with_name(name).exists()), "")

    def save(self, rows: Sequence[Row]) -> str:
        """Write what differs from `self.rows`. If it cannot, it says why."""
        before = {row.line: row for row in self.rows}
        changes = [
            (row, _differences(row, before[row.line]) if row.line else list(HEADINGS))
            for row in rows
            if row != before.get(row.line)
        ]
        if self._content and not changes:
            return ""
        if self.open_sign:
            return f"it is open (if it is not, delete {self.open_sign})"
        from autograder.marking.workbook import with_changes

        content = with_changes(self._content, changes)
        if self._on_disk() != self._content:
            return "it was saved during this run"
        try:
            write_atomically(self._path, content)
        except PermissionError:
            return "it is open or read-only"
        self._remember(content, rows)
        return ""

    def _on_disk(self) -> bytes | None:
        return self._path.read_bytes() if self._path.exists() else None

    def _read(self, content: bytes) -> list[Row]:
        with suppress(FileNotFoundError, msgspec.DecodeError):
            stamp, rows = msgspec.json.decode(self._cache.read_bytes(), type=tuple[str, list[Row]])
            if stamp == digest(FORMAT, content):
                return rows
        from autograder.marking.workbook import read_rows

        rows = read_rows(content)
        name = f"marks-{datetime.now():%Y-%m-%d-%H%M%S}-{digest(content)[:4]}.xlsx"
        write_atomically(self._path.parent / BACKUPS / name, content)
        self._remember(content, rows)
        return rows

    def _remember(self, content: bytes, rows: Sequence[Row]) -> None:
        write_atomically(self._cache, msgspec.json.encode((digest(FORMAT, content), rows)))

    def _refuse_newer_copies(self) -> None:
        saved = self._path.stat().st_mtime if self._path.exists() else 0
        for copy in map(self._path.with_suffix, OTHER_FORMATS):
            if copy.exists() and copy.stat().st_mtime >= saved:
                raise UserError(
                    f"{copy} may have your latest marks, but only {MARKS} is read. "
                    f"Save it as {MARKS}, or move it out of that folder."
                )


def _differences(row: Row, earlier: Row) -> list[str]:
    return [field for field in HEADINGS if getattr(row, field) != getattr(earlier, field)]
