"""Group what is in a folder or a zip into one submission per student, reading none of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Self

from autograder.errors import UserError
from autograder.intake.contents import CODE, MAX_ZIP_BYTES, Contents, is_clutter, read_entries
from autograder.intake.entries import Entry, in_zip, on_disk
from autograder.intake.schemes import Label, recognise

MAX_NAME = 255  # characters, as on any disk; a zip allows far more
MAX_WRAPPERS = 4  # folders and zips round a download
EXTENSION = re.compile(r"(?<=.)(\.(py|ipynb|tar))?\.[a-z0-9]{1,8}$", re.IGNORECASE)


@dataclass
class Submission:
    id: str
    name: str
    flags: list[str]
    entries: list[str]  # as the LMS named them
    _latest: list[Entry] = field(default_factory=list, repr=False)
    _earlier: list[list[Entry]] = field(default_factory=list, repr=False)
    _ignore: Collection[str] = field(default=(), repr=False)

    def read(self) -> Contents:
        """The latest attempt's files. Never raises: what goes wrong is in `problems`."""
        contents = read_entries(self._latest, self._ignore)
        earlier = (read_entries(attempt, self._ignore) for attempt in self._earlier)
        if any(_code_files(attempt) > _code_files(contents) for attempt in earlier):
            contents.problems.append(
                "An earlier attempt, which does not count, has more code files."
            )
        names = {part for path in contents.files for part in PurePosixPath(path).parts}
        inner = [name for name in names if len(name) <= MAX_NAME and name.endswith(CODE)]
        folders = [name for name in names if len(name) <= MAX_NAME and "." not in name]
        for scheme, labels in map(recognise, (inner, folders)):
            if len({label.id for label in labels.values()}) > 1:
                contents.problems.append(
                    f"This looks like a whole class's download from {scheme.title()}; "
                    "grade it by giving its own path."
                )
        return contents


@dataclass
class Intake:
    submissions: list[Submission]
    skipped: list[str]  # each entry that counts for nobody, and why
    scheme: str
    _open_files: ExitStack = field(default_factory=ExitStack, repr=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._open_files.close()


def find_submissions(path: Path, ignore: Collection[str] = ()) -> Intake:
    """`ignore` names packages, besides this one, whose copies are not a student's work."""
    skipped: list[str] = []
    with ExitStack() as open_files:
        entries = _top_level(path, open_files, skipped)
        scheme, labels = recognise([entry.name for entry in entries])
        students: dict[str, list[tuple[Label, Entry]]] = defaultdict(list)
        for entry in entries:
            label = labels.get(entry.name)
            is_work = entry.children or entry.name.lower().endswith((*CODE, ".zip"))
            if not label and (scheme == "plain" or is_work):
                stem = entry.name if entry.children else EXTENSION.sub("", entry.name)
                label = Label(stem, stem, entry.name)
            if label and label.id.strip("."):
                students[label.id].append((label, entry))
            else:
                skipped.append(
                    f"{entry.name}: not named as {scheme.title()} names a student's work"
                )
        if not students:
            raise UserError(f"There are no submissions in {path}.")
        submissions = [_submission(students[id_], skipped, ignore) for id_ in sorted(students)]
        spellings = Counter(submission.id.casefold() for submission in submissions)
        for submission in submissions:
            if spellings[submission.id.casefold()] > 1:
                submission.flags.append("another student's id differs from this one only by case")
            if labels and not labels.keys() >= set(submission.entries):
                submission.flags.append(f"not named as {scheme.title()} names a student's work")
        return Intake(submissions, skipped, scheme, open_files.pop_all())


def _top_level(path: Path, open_files: ExitStack, skipped: list[str]) -> list[Entry]:
    if not path.exists():
        raise UserError(f"There is no folder or zip at {path}.")
    top = on_disk(path.resolve())
    try:
        if not (top.children or top.open):
            raise ValueError(top.fault)
        found = in_zip(open_files.enter_context(top.open())) if top.open else _children(top)
        entries = _without_clutter(found, skipped)
        inside, clutter = entries, list[str]()
        for depth in range(MAX_WRAPPERS):
            if len(inside) != 1 or not (content := _wrapped(inside[0], open_files)):
                break
            # Zipping a folder wraps it. Any other lone entry is one student, or an LMS download.
            is_wrapper = depth == 0 and top.open and inside[0].children
            inside = _without_clutter(content, clutter)
            if is_wrapper or recognise([entry.name for entry in inside])[1]:
                entries = inside
                skipped += clutter
                clutter.clear()
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror or 'it is damaged'}.") from error
    except Exception as error:  # zipfile has many ways to say "damaged"
        raise UserError(f"{path} is neither a folder nor a whole zip ({error}).") from error
    return entries


def _wrapped(entry: Entry, open_files: ExitStack) -> list[Entry]:
    """What is in a folder or a zip that no LMS has named as a student's."""
    if recognise([entry.name])[1]:
        return []
    if entry.open and entry.name.lower().endswith(".zip") and entry.size <= MAX_ZIP_BYTES:
        with suppress(Exception):  # a damaged zip is reported when it is read as a submission
            return in_zip(open_files.enter_context(entry.open()))
    return list(_children(entry))


def _children(entry: Entry) -> Iterable[Entry]:
    return entry.children() if entry.children else []


def _without_clutter(entries: Iterable[Entry], skipped: list[str]) -> list[Entry]:
    kept = []
    for entry in sorted(entries, key=lambda entry: entry.name):
        if is_clutter(entry.name):
            skipped.append(f"{entry.name}: a hidden or system file")
        elif len(entry.name) > MAX_NAME:
            skipped.append(f"{entry.name[:60]}...: its name is over {MAX_NAME} characters")
        else:
            kept.append(entry)
    return kept


def _submission(
    parts: list[tuple[Label, Entry]], skipped: list[str], ignore: Collection[str]
) -> Submission:
    last = max((label for label, _ in parts), key=lambda label: label.attempt)
    attempts: dict[tuple[int, ...], list[Entry]] = defaultdict(list)
    submission = Submission(last.id, last.name, [], [], _ignore=ignore)
    for label, entry in parts:
        if label.file or not entry.open:  # otherwise it is the LMS's receipt
            attempts[label.attempt].append(replace(entry, name=label.file or entry.name))
        if label.attempt == last.attempt:
            submission.entries.append(entry.name)
        else:
            skipped.append(f"{entry.name}: an earlier attempt by {last.name}")
    submission._latest = attempts.pop(last.attempt, [])
    submission._earlier = list(attempts.values())
    submission.flags += ["late"] * any(label.late for label, _ in parts)
    return submission


def _code_files(contents: Contents) -> int:
    return sum(path.lower().endswith(CODE) for path in contents.files)
