"""Check the work that is saved in a file or folder, as the grader will read it."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout, suppress
from functools import cached_property
from pathlib import Path

from autograder.errors import UserError
from autograder.intake import Contents, read_path
from autograder.judging.key import AssignmentKey, Key, Question
from autograder.judging.marker import Marker, best_answer
from autograder.judging.verdict import Verdict
from autograder.reading import Work
from autograder.reading.documents import plain_stem
from autograder.running import program
from autograder.running.outcome import Outcome
from mlelab.student.report import Report
from mlelab.student.shelf import find_shelf


class Saved:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.folder = (path if path.is_dir() else path.parent).resolve()
        self.shelf = find_shelf(self.folder)

    @cached_property
    def contents(self) -> Contents:
        found = read_path(self.path, ignore=["mlelab"])
        if not self.path.is_dir():
            return found
        # A zip in a working folder is the kit or an earlier hand-in, not today's work.
        files = {name: content for name, content in found.files.items() if ".zip/" not in name}
        return Contents(files, [line for line in found.problems if ".zip" not in line])

    @cached_property
    def work(self) -> Work:
        files = self.contents.files
        return Work(files if self.path.is_dir() else _with_neighbours(files, self.folder))

    def reports(self) -> Iterator[Report]:
        """One for each assignment that the files belong to."""
        names = self.assignments()
        if not names:
            problems = [*self.contents.problems, *self.work.problems]
            why = problems[0] if problems else "Keep each function's name as the stub has it."
            raise UserError(f"{self.path} holds none of the course's exercises. {why}")
        for name in names:
            yield self.report(self.shelf.key(name))

    def assignments(self) -> list[str]:
        return [name for name, items in self.shelf.names.items() if any(map(self._holds, items))]

    def report(self, assignment: AssignmentKey) -> Report:
        """A script or a written answer is checked for what it holds; anything else for it all."""
        whole = self.path.is_dir() or self.path.suffix.lower() in (".ipynb", ".zip")
        marker = Marker(assignment, self.attempt)
        keys = [key for key in assignment.items if whole or self._holds(key.function)]
        questions = [q for q in assignment.questions if whole or self._holds(q.name)]
        return Report(
            assignment.title if whole else "",
            [(key, marker.mark(key)) for key in keys],
            [(q, self.is_answered(q)) for q in questions],
            [*self.contents.problems, *self.work.problems, *self.work.syntax_errors],
        )

    def attempt(self, key: Key) -> Verdict:
        answers = self.work.answers(key.function)
        names = [name for names in self.shelf.names.values() for name in names]
        if not answers and (whereabouts := self.work.mislaid(key.function, names)):
            return Verdict("missing", advice=f"{whereabouts}.")
        own = [answer for answer in answers if answer.file in self.contents.files]
        return best_answer(key, own or answers, self._run)

    def is_answered(self, question: Question) -> bool:
        return bool(self.work.replies(question.name, question.heading, question.text))

    def _run(self, job: program.Job) -> list[Outcome]:
        exit_at_once = os._exit
        os._exit = sys.exit  # type: ignore[assignment]  # or an answer could end the check with 0
        try:
            with chdir(self.folder), redirect_stdout(None):
                return list(program.run(job))
        finally:
            os._exit = exit_at_once

    def _holds(self, name: str) -> bool:
        # In a notebook's JSON, a line of code starts after a quotation mark.
        defined = re.compile(rf'(?:def\s+{name}\b|(?:^|"){name}\s*=[^=])'.encode(), re.MULTILINE)
        return any(
            plain_stem(path) == name.casefold() or defined.search(content)
            for path, content in self.contents.files.items()
        )


def _with_neighbours(files: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """Add the scripts that these files import, and the notebooks that may stand in for stubs."""
    found = dict(files)
    scripts = {plain_stem(path.name): path for path in folder.glob("*.py")}
    pending = list(files.values())
    while pending:
        imports = re.findall(rb"(?:from|import|%run)\s+\.?(\w+)", pending.pop())
        for path in filter(None, (scripts.get(name.decode().casefold()) for name in imports)):
            for neighbour in (path, *folder.glob("*.ipynb")):
                with suppress(OSError):
                    if neighbour.name not in found:
                        found[neighbour.name] = neighbour.read_bytes()
                        pending.append(found[neighbour.name])
    return found
