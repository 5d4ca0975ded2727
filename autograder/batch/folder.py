"""The output folder: who may use it, and the findings cached in it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

import filelock
import msgspec

from autograder.batch.findings import Findings
from autograder.batch.records import Record
from autograder.batch.text import short_line
from autograder.digest import digest
from autograder.errors import UserError
from autograder.files import write_atomically

FORMAT = 1
RESULTS, GRADES, FEEDBACK, ABSENT, CACHE = (
    "results.json",
    "grades.csv",
    "feedback",
    "absent",
    ".cache",
)


@dataclass(frozen=True)
class OutFolder:
    path: Path
    earlier: list[Record]  # of everyone in the results that were here before this run

    def findings(self, id_: str) -> Findings:
        try:
            return msgspec.json.decode(self._cached(id_).read_bytes(), type=Findings)
        except (FileNotFoundError, msgspec.DecodeError):
            return Findings()

    def keep(self, id_: str, findings: Findings) -> None:
        write_atomically(self._cached(id_), msgspec.json.encode(findings))

    def _cached(self, id_: str) -> Path:
        return self.path / CACHE / f"{digest(id_)}.json"


@contextmanager
def open_folder(path: Path, assignment: str) -> Iterator[OutFolder]:
    """Keep other runs out. Refuses a folder where writing would destroy something."""
    if path.exists() and not path.is_dir():
        raise UserError(f"{path} is a file. The results need a folder.")
    (path / CACHE).mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(path / CACHE / "lock").acquire(blocking=False)
    except filelock.Timeout:
        raise UserError(f"{path} is in use by another run. Wait for that to end.") from None
    with lock:
        yield OutFolder(path, _earlier_records(path, assignment))


def read_results(path: Path, assignment: str | None = None, advice: str = "") -> Record:
    try:
        results = json.loads((path / RESULTS).read_bytes())
        if results["format"] > FORMAT:
            raise UserError(f"{path} holds results in a newer format. {advice}")
        if assignment not in (None, held := results["assignment"]):
            raise UserError(f"{path} holds the results of '{short_line(held)}'. {advice}")
        students = sorted(results["students"], key=itemgetter("id"))
        absent = sorted(results.get("absent", []), key=itemgetter("id"))
        return results | {"students": students, "absent": absent}
    except (ValueError, KeyError, TypeError):
        raise UserError(f"{path / RESULTS} is damaged, or not ours. {advice}") from None


def _earlier_records(path: Path, assignment: str) -> list[Record]:
    elsewhere = "Choose another folder for the results."
    if not (path / RESULTS).exists():
        if (path / GRADES).exists():
            raise UserError(f"{path / GRADES} would be overwritten. {elsewhere}")
        return []
    results = read_results(path, assignment, elsewhere)
    return sorted([*results["students"], *results["absent"]], key=itemgetter("id"))
