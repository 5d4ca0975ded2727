"""Read one student's files into memory, within limits."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path, PurePosixPath

from autograder.errors import UserError
from autograder.intake.entries import Entry, in_zip, on_disk

MB = 1_000_000
MAX_FILES = 1000
MAX_FILE_BYTES = 50 * MB
MAX_TOTAL_BYTES = 100 * MB  # unpacked
MAX_ZIP_BYTES = 500 * MB  # of all zips together: room for a virtual environment zipped by mistake
MAX_ZIP_DEPTH = 4
MAX_FOLDER_DEPTH = 20
MAX_LOOKED_AT = 20 * MAX_FILES
MAX_PROBLEMS = 20

CODE = (".py", ".ipynb")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon%0d"}
LIBRARY_FOLDERS = ("site-packages", "node_modules", ".egg-info", ".dist-info")
MARKS_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}


@dataclass
class Contents:
    files: dict[str, bytes] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def read_path(path: Path, ignore: Collection[str] = ()) -> Contents:
    """One file, zip or folder. `ignore` names packages whose copies are not the student's work."""
    if not path.exists():
        raise UserError(f"There is no file or folder at {path}.")
    return read_entries([on_disk(path.resolve())], ignore)


def read_entries(entries: list[Entry], ignore: Collection[str]) -> Contents:
    reader = _Reader({"autograder", *ignore})
    reader.read(entries, "", zips=0, unwrap=len(entries) == 1)
    problems = list(dict.fromkeys(reader.problems))
    if len(problems) > MAX_PROBLEMS:
        problems[MAX_PROBLEMS:] = [f"There are {len(problems) - MAX_PROBLEMS} more such problems."]
    if not reader.files and not problems:
        problems = ["There are no files."]
    return Contents(dict(sorted(reader.files.items())), problems)


def is_clutter(name: str) -> bool:
    """Made by an operating system or an editor, not by a person."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in CLUTTER


class _Reader:
    def __init__(self, packages: set[str]) -> None:
        self.packages = packages
        self.files: dict[str, bytes] = {}
        self.problems: list[str] = []
        self.count = self.looked_at = self.size = self.zip_size = 0

    def read(self, entries: Iterable[Entry], prefix: str, zips: int, unwrap: bool = False) -> None:
        """With `unwrap`, a folder's or zip's own name is left out of the paths."""
        # Code first, so that the answers survive if a limit is reached.
        found = sorted(self._walk(entries, prefix, unwrap), key=lambda pair: _priority(pair[0]))
        for path, entry in found:
            self.count += 1
            if self.count > MAX_FILES:
                self._too_many()
                return
            try:
                if fault := self._take(path, entry, zips, unwrap and entry in entries):
                    self.problems.append(f"{path} was not read: it is {fault}.")
            except OSError as error:
                self.problems.append(f"{path} was not read: {error.strerror or 'it is damaged'}.")
            except Exception as error:  # zipfile and zlib have many ways to say "damaged"
                self.problems.append(f"{path} was not read: it is a damaged zip ({error}).")

    def _walk(
        self, entries: Iterable[Entry], prefix: str, unwrap: bool = False
    ) -> Iterator[tuple[str, Entry]]:
        for entry in entries:
            path = prefix + entry.name
            self.looked_at += 1
            if self.looked_at > MAX_LOOKED_AT:
                self._too_many()
                return
            if not unwrap and (is_clutter(entry.name) or entry.name.endswith(LIBRARY_FOLDERS)):
                continue
            if not entry.children:
                yield path, entry
            elif path.count("/") >= MAX_FOLDER_DEPTH:
                yield path, Entry("", fault=f"past the limit of {MAX_FOLDER_DEPTH} nested folders")
            else:
                try:
                    children = list(islice(entry.children(), MAX_LOOKED_AT))
                except OSError as error:
                    yield path, Entry("", fault=f"unreadable ({error.strerror})")
                    continue
                if unwrap or not self._is_library(entry.name, {child.name for child in children}):
                    yield from self._walk(children, prefix if unwrap else f"{path}/")

    def _is_library(self, name: str, inside: set[str]) -> bool:
        # The name alone will not do: a student may call their own folder after the course.
        if name in self.packages and "__init__.py" in inside:
            return True
        return bool(inside & MARKS_ENVIRONMENT) and not any(n.endswith(CODE) for n in inside)

    def _take(self, path: str, entry: Entry, zips: int, unwrap: bool) -> str:
        """Read one file, or say why not."""
        if not entry.open:
            return entry.fault
        if path.lower().endswith(OTHER_ARCHIVES):
            return "an archive, but not a zip"
        if path.lower().endswith(".zip"):
            if zips >= MAX_ZIP_DEPTH:
                return f"past the limit of {MAX_ZIP_DEPTH} zips inside one another"
            if self.zip_size + entry.size > MAX_ZIP_BYTES:
                return f"past the limit of {MAX_ZIP_BYTES // MB} MB of zips"
            self.zip_size += entry.size
            with entry.open() as file:
                self.read(in_zip(file), "" if unwrap else f"{path}/", zips + 1)
            return ""
        if entry.size > MAX_FILE_BYTES:
            return f"over the limit of {MAX_FILE_BYTES // MB} MB for one file"
        if self.size + entry.size > MAX_TOTAL_BYTES:
            return f"past the limit of {MAX_TOTAL_BYTES // MB} MB for one submission"
        self.size += entry.size
        with entry.open() as file:
            self._keep(PurePosixPath(path), file.read(entry.size))
        return ""

    def _keep(self, path: PurePosixPath, data: bytes) -> None:
        name, copy = str(path), 0
        while self.files.setdefault(name, data) != data:  # a zip can hold one name twice
            copy += 1
            name = str(path.with_stem(f"{path.stem} ({copy})"))

    def _too_many(self) -> None:
        self.problems.append(f"There are over {MAX_FILES:,} files, the limit; some were not read.")


def _priority(path: str) -> tuple[bool, int, str]:
    return not path.lower().endswith((*CODE, ".md")), path.count("/"), path
