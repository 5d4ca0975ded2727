"""Cut a file down to the statements that one name needs: the program that `load` runs."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from autograder.reading.names import is_stub
from autograder.reading.neighbours import Neighbours, is_installed, module_of
from autograder.reading.script import Script
from autograder.reading.statements import Statement

MAX_EFFORT = 300_000  # dependencies followed for one answer; real work needs a few hundred


class TooTangled(Exception):
    """More than MAX_EFFORT dependencies."""


class Slicer:
    """Builds one view: with globals as they stood `in_place`, or as at the end of each file.

    With `keep_older`, a name whose assignment fails keeps its earlier value, as in a notebook.
    """

    def __init__(self, neighbours: Neighbours, in_place: bool, keep_older: bool = False) -> None:
        self.neighbours = neighbours
        self.in_place = in_place
        self.keep_older = keep_older
        self.used: list[Statement] = []
        self._effort = 0
        self._open: list[tuple[Script, str]] = []

    def program(self, script: Script, name: str) -> dict[str, Any]:
        self._spend(100)
        self._open.append((script, name))
        ignored = self._ignored(script)
        point = len(script.statements)
        if len(self._open) > 1:  # an import does not run the closing `if __name__` block
            while point and script.statements[point - 1].in_main:
                point -= 1
        found = script.definitions(name)
        if found and (len(self._open) == 1 or script.names[found[-1]].bodies):
            ignored |= {index for index in script.binders[name] if index > found[-1]}
            ignored |= script.trials(name)
            checked = script.checked_at(name, found[-1])
            point = checked if self.in_place else max(point, found[-1] + 1)
        order = self._needed(script, name, point - 0.5, ignored)  # between two statements
        imports: dict[str, Any] = {}
        for path, provider, wanted in self._imports(script, order):
            if path not in imports and (provider, wanted) not in self._open:
                imports[path] = self.program(provider, wanted)
        steps = [self._step(script, index, imports) for index in order]
        self._open.pop()
        return {"file": script.path, "name": name, "steps": steps, "imports": imports}

    def _step(self, script: Script, index: int, imports: dict[str, Any]) -> dict[str, Any]:
        statement, binds = script.statements[index], sorted(script.names[index].binds)
        source = statement.source
        if is_stub(statement.node) and f".{binds[0]}" in imports:
            source = f"from . import {binds[0]}"
        else:
            self.used.append(statement)
        step = {"place": statement.place, "line": statement.line, "source": source}
        return step | {"binds": binds, "error": statement.error}

    def _ignored(self, script: Script) -> set[int]:
        """Stubs, and imports of stubs, that would hide a real function in the same file."""
        ignored = set()
        for name, binders in script.binders.items():
            if len(binders) == 1:
                continue
            hollow = {index for index in binders if self._is_hollow(script, index, name)}
            ignored |= hollow if len(hollow) < len(binders) else set()
        return ignored

    def _is_hollow(self, script: Script, index: int, name: str) -> bool:
        node = script.statements[index].node
        if isinstance(node, ast.ImportFrom) and not is_installed(module_of(node)):
            wanted = node.names[0].name
            provider = self.neighbours.provider(module_of(node), wanted, script)
            return bool(script.definitions(name)) and not (
                provider and provider.definitions(wanted)
            )
        return is_stub(node)

    def _needed(self, script: Script, name: str, end: float, ignored: set[int]) -> list[int]:
        """The statements that `name` depends on at `end`, in an order in which they can run."""
        needs: dict[float, set[int]] = defaultdict(set)
        stars = script.binders.get("*", [])
        seen = set()
        # A name, the point at which it is read, and the point at which a function in it may run.
        pending = [(name, end, end)]
        while pending:
            if (request := pending.pop()) in seen:
                continue
            seen.add(request)
            self._spend(1)
            name, point, run_at = request
            index = script.source_of(name, point, ignored)
            if index is None or (index > point and stars and stars[0] < point):
                needs[point].update([star for star in stars if star < point] or stars)
                continue
            needs[point].add(index)
            names = script.names[index]
            reads = set(names.reads)
            is_fresh = script.replaces(index, name)
            is_fresh &= not (self.keep_older and script.may_fail(index))
            if not is_fresh and script.has_value(name, index, ignored):
                reads.add(name)
            pending += [(read, index, when) for read in reads for when in (index, run_at)]
            pending += [(read, run_at, run_at) for read in names.reads_later]
        return _in_order(needs)

    def _imports(self, script: Script, order: list[int]) -> Iterator[tuple[str, Script, str]]:
        """What these statements take from other files: its dotted path, its file and its name."""
        nodes = [node for index in order if (node := script.statements[index].node)]
        for node in nodes:
            if isinstance(node, ast.FunctionDef) and is_stub(node):
                real = self.neighbours.definer(node.name, script)
                yield from [(f".{node.name}", real, node.name)] if real else []
        parts = [part for index in order for part in script.statements[index].parts]
        attributes = [part for part in parts if isinstance(part, ast.Attribute)]
        for local, path in _imported(parts):
            module, _, name = path.rpartition(".")
            used = [part.attr for part in attributes if _dotted(part.value) == local]
            is_module = "." not in path or local == path or not module.strip(".")
            if not is_module and not (used and self.neighbours.files(path, script.path)):
                wanted = [(module, name)]
            else:
                wanted = [(path, attribute) for attribute in used or ["__name__"]]
            for module, name in wanted:
                if provider := self.neighbours.provider(module, name, script):
                    yield f"{module}.{name}", provider, name

    def _spend(self, effort: int) -> None:
        self._effort += effort
        if self._effort > MAX_EFFORT:
            raise TooTangled


def _imported(parts: list[ast.AST]) -> Iterator[tuple[str, str]]:
    """Each imported thing as the code spells it, and its full dotted path."""
    for part in parts:
        if isinstance(part, ast.Import):
            yield from ((alias.asname or alias.name, alias.name) for alias in part.names)
        elif isinstance(part, ast.ImportFrom):
            prefix = module_of(part) + ("." if part.module else "")
            yield from ((alias.asname or alias.name, prefix + alias.name) for alias in part.names)


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return getattr(node, "id", "")


def _in_order(needs: dict[float, set[int]]) -> list[int]:
    """File order, except that a statement waits for any later one that it needs."""
    order, started = [], set()
    stack = [(index, False) for index in sorted(set().union(*needs.values()), reverse=True)]
    while stack:
        index, is_ready = stack.pop()
        if is_ready:
            order.append(index)
        elif index not in started:
            started.add(index)
            stack.append((index, True))
            stack += [(other, False) for other in sorted(needs.get(index, ()), reverse=True)]
    return order
