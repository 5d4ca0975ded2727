"""One student's files, read but never run."""

import ast
import re
import textwrap
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from autograder.reading.documents import DATA, Cell, Unusable, plain_stem, read_cells
from autograder.reading.neighbours import Neighbours, module_of
from autograder.reading.script import Script
from autograder.reading.slicing import Slicer, TooTangled
from autograder.reading.statements import MAX_STATEMENTS, Statement, split
from autograder.reading.written import Written, find_stray, find_written

MAX_ANSWERS = 6
ALIKE = 0.75  # of the letters of two names, for one to be taken as a slip for the other
MAX_CODE = 2_000_000  # characters in all files together
MAX_DATA_BYTES = 5_000_000  # of all data files together


@dataclass(frozen=True)
class Answer:
    origin: str  # "lab.ipynb, cell 7"
    code: str  # the function and what it uses, to show
    notes: tuple[str, ...]
    program: Any  # plain data for `load`
    file: str = ""  # "lab.ipynb"


class Work:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.problems: list[str] = []
        self.data_files: dict[str, bytes] = {}
        self._cells: dict[str, list[Cell]] = {}
        self._scripts: list[Script] = []
        self._code = 0
        room = MAX_DATA_BYTES
        for path in sorted(files, key=lambda path: (len(files[path]), path)):
            data, name = files[path], PurePosixPath(path)
            try:
                if name.suffix.lower() in DATA and len(data) <= room:
                    self.data_files[path] = data
                    room -= len(data)
                if not name.name.startswith(".") and (data.strip() or name.stem != "__init__"):
                    self._read(path, data)
                if not self._cells.get(path, True) and path not in self.data_files:
                    raise Unusable(f"past the limit of {MAX_DATA_BYTES // 10**6} MB of data files")
            except Unusable as cause:
                self.problems.append(f"{path} cannot be used: it is {cause}.")
        self.problems.sort()

    def answers(self, function: str) -> list[Answer]:
        """Distinct candidates, likeliest first; none if there is nothing but untouched stubs."""
        scripts = self._neighbours.scripts
        found = [(s, places) for s in scripts if (places := s.definitions(function))]
        found = found or [(s, places) for s in scripts if (places := self._imports(s, function))]
        found.sort(
            key=lambda pair: (
                pair[0].statements[pair[1][-1]].node is None,
                plain_stem(pair[0].path) != function.casefold(),
            )
        )
        distinct: dict[tuple[str, ...], Answer] = {}
        for in_place, keep_older in ((True, False), (False, False), (True, True)):
            for script, places in found:
                if len(distinct) < MAX_ANSWERS:
                    slicer = Slicer(self._neighbours, in_place, keep_older)
                    answer = _answer(slicer, script, function, places)
                    identity = _identity(slicer.used)
                    if not (keep_older and set(identity) in map(set, distinct)):  # mere repeats
                        distinct.setdefault(identity, answer)
        return list(distinct.values())

    def mislaid(self, function: str, taken: Collection[str]) -> str:
        """Where a function with no answer seems to have gone. `taken` names the other exercises."""
        unrun = re.compile(rf"^[# \t]*def +{re.escape(function)} *\(", re.MULTILINE)
        for cell in (cell for cells in self._cells.values() for cell in cells):
            for match in unrun.finditer(cell.text):
                if "#" in match[0]:
                    return f"{function} is commented out in {cell.place}"
                if cell.kind == "text" and cell.place not in self._cells:
                    return f"{function} is in {cell.place}, which is not a code cell"
        own = {
            node.name.casefold(): f"{statement.place} has {node.name}"
            for script in self._scripts
            for statement in script.statements
            if isinstance(node := statement.node, ast.FunctionDef) and node.name not in taken
        }
        # A helper, such as fit_model beside CI_model, usually starts differently.
        names = [name for name in own if name.startswith(function[:2].casefold())]
        close = get_close_matches(function.casefold(), names, n=1, cutoff=ALIKE)
        return f"{function} has no answer, but {own[close[0]]}: is it misnamed?" if close else ""

    @property
    def syntax_errors(self) -> list[str]:
        """The first few, whether or not an answer needs the code that they are in."""
        errors = (s.error for script in self._scripts for s in script.statements if s.error)
        return [error.partition("\n")[0] for error in islice(errors, 5)]

    def written(self, name: str, heading: str) -> list[Written]:
        """The distinct answers to a written question that are not blank."""
        return find_written(self._cells, name, heading)

    def replies(self, name: str, heading: str, asked: str) -> list[Written]:
        """The written answers or, if there are none, what may be one, for a marker to judge."""
        return self.written(name, heading) or find_stray(self._cells, name, heading, asked)

    def _read(self, path: str, data: bytes) -> None:
        cells = read_cells(path, data)
        size = sum(len(cell.text) for cell in cells if cell.kind == "code")
        if self._code + size > MAX_CODE:
            raise Unusable(f"past the limit of {MAX_CODE:,} characters of code in all")
        self._code += size
        try:
            found = (s for c in cells if c.kind == "code" for s in split(c.text, c.place))
            statements = list(islice(found, MAX_STATEMENTS + 1))
            if len(statements) > MAX_STATEMENTS:
                raise Unusable(f"over the limit of {MAX_STATEMENTS:,} top-level statements")
            self._scripts += [Script(path, statements)] if statements else []
        except RecursionError:
            raise Unusable("nested too deeply to read") from None
        self._cells[path] = cells

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self._scripts)

    def _imports(self, script: Script, function: str) -> list[int]:
        """Imports that stand for an answer: of another name, or from a file not handed in."""
        places = []
        for index in script.binders.get(function, []):
            if isinstance(node := script.statements[index].node, ast.ImportFrom):
                module, name = module_of(node), node.names[0].name
                provider = self._neighbours.provider(module, name, script)
                if provider.definitions(name) if provider else function not in module.split("."):
                    places.append(index)
        return places[-1:]


def _answer(slicer: Slicer, script: Script, function: str, places: list[int]) -> Answer:
    definition = script.statements[places[-1]]
    try:
        program = slicer.program(script, function)
    except (TooTangled, RecursionError):
        slicer.used = [definition]
        error = f"{function} depends on too many top-level statements or files to follow."
        steps = [{"binds": [function], "source": "", "error": error}]
        program = {"file": script.path, "name": function, "steps": steps, "imports": {}}
    code = _listing(slicer.used)
    return Answer(definition.place, code, _notes(script, function, places), program, script.path)


def _notes(script: Script, function: str, places: list[int]) -> tuple[str, ...]:
    last, notes = script.statements[places[-1]], []
    where = last.place if last.place != script.path else f"{last.place}, line {last.line}"
    count = sum(function not in script.names[index].reads for index in places)
    if count > 1:
        times, which = ("twice", "later") if count == 2 else (f"{count} times", "last")
        notes.append(f"{function} is defined {times}; the {which} one, in {where}, counts.")
    for index in script.binders[function]:
        if index > places[-1] and (error := script.statements[index].error):
            cause = error.partition("\n")[0]
            notes.append(f"A later {function} cannot be read, so {where} counts. {cause}")
    return tuple(notes)


def _listing(statements: list[Statement]) -> str:
    sources = dict.fromkeys(textwrap.dedent(statement.source) for statement in statements)
    spaced = (f"\n{source}\n" if "\n" in source else source for source in sources)
    return "\n".join(spaced).replace("\n\n\n", "\n\n").strip()


def _identity(statements: list[Statement]) -> tuple[str, ...]:
    """Notebooks repeat their set-up in many cells; which copy runs makes no difference."""
    imports = {s.source for s in statements if isinstance(s.node, ast.Import | ast.ImportFrom)}
    return tuple(sorted([*imports, *(_essence(s) for s in statements if s.source not in imports)]))


@lru_cache(maxsize=64)  # each is asked for once for every view
def _essence(statement: Statement) -> str:
    """The same for statements that differ only in place, layout and comments."""
    try:
        return ast.dump(statement.node) if statement.node else statement.source
    except RecursionError:
        return statement.source
