"""One file's statements in order, and which of them give each name its value."""

import ast
import re
from bisect import bisect_left
from collections import defaultdict

from autograder.reading.changes import Changes
from autograder.reading.names import called, is_stub, names_in
from autograder.reading.statements import Statement

DECORATORS = {"vectorize", "partial", "cache", "lru_cache", "jit", "njit"}
ALWAYS_BINDS = ast.Assign | ast.AnnAssign | ast.Import | ast.ImportFrom
ALWAYS_BINDS |= ast.FunctionDef | ast.ClassDef


class Script:
    def __init__(self, path: str, statements: list[Statement]) -> None:
        self.path = path
        self.statements = statements
        self.names = [names_in(statement) for statement in statements]
        self.binders: dict[str, list[int]] = defaultdict(list)
        self._touchers: dict[str, list[int]] = defaultdict(list)
        changes = Changes(body for names in self.names for body in names.bodies)
        for index, names in enumerate(self.names):
            changed, bound = changes.follow(statements[index].node, names)
            names.binds |= bound
            for name in names.binds - bound:
                self.binders[name].append(index)
            for name in changed | names.binds:
                self._touchers[name].append(index)

    def definitions(self, name: str) -> list[int]:
        """The statements that make `name` a function of the student's own; the last one counts."""
        kinds = {index: self._kind(index, name) for index in self.binders.get(name, [])}
        for wanted in ("function", "broken", "value"):
            if found := [index for index, kind in kinds.items() if kind == wanted]:
                return found
        return []

    def source_of(self, name: str, point: float, ignored: set[int]) -> int | None:
        """The last statement to bind or change `name` before `point`.

        If nothing has bound it yet the cells were run out of order, and a later one stands in.
        """
        touchers = self._touchers.get(name, [])
        binders = (index for index in touchers if index not in ignored)
        first = next((index for index in binders if name in self.names[index].binds), None)
        if first is None or first == point:
            return None
        if first > point:
            rebound = (i for i in touchers if i > first and self.replaces(i, name))
            point = next(rebound, len(self.statements))
        before = range(bisect_left(touchers, point) - 1, -1, -1)
        return next(touchers[at] for at in before if touchers[at] not in ignored)

    def has_value(self, name: str, point: float, ignored: set[int]) -> bool:
        """Whether any statement before `point` has bound or changed `name`."""
        return next((i for i in self._touchers[name] if i not in ignored), point) < point

    def replaces(self, index: int, name: str) -> bool:
        """Whether the statement gives `name` a value that owes nothing to its earlier one."""
        names, node = self.names[index], self.statements[index].node
        if isinstance(node, ast.Import) and not node.names[0].asname:
            return False  # `import a.b` and `import a.c` add up
        return isinstance(node, ALWAYS_BINDS) and name in names.binds and name not in names.reads

    def may_fail(self, index: int) -> bool:
        """Whether the statement is an assignment that works something out."""
        is_assignment = isinstance(self.statements[index].node, ast.Assign | ast.AnnAssign)
        return is_assignment and bool(self.names[index].reads)

    def checked_at(self, function: str, definition: int) -> int:
        """The point at which the student tried this definition out."""
        for index in range(definition + 1, len(self.statements)):
            for call in self.names[index].calls:
                given = [getattr(arg, "id", getattr(arg, "value", "")) for arg in call.args]
                if called(call) == "check" and function in {str(x).split(":")[0] for x in given}:
                    return index
        return definition + 1

    def trials(self, function: str) -> set[int]:
        """Statements that call `function` and set up nothing that any function could want."""
        wanted = {function}.union(*(names.reads_later for names in self.names))
        return {
            index
            for index, names in enumerate(self.names)
            if function in map(called, names.calls) and not names.binds & wanted
        }

    def _kind(self, index: int, name: str) -> str:
        node = self.statements[index].node
        if node is None:
            is_meant = re.search(
                rf"def +{re.escape(name)}\b|\b{re.escape(name)} *(=|<-)",
                self.statements[index].source,
                re.I,
            )
            return "broken" if is_meant else "other"
        if is_stub(node) or isinstance(node, ast.Import | ast.ImportFrom):
            return "other"
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return "function"
        match getattr(node, "value", None):
            case ast.Lambda():
                return "function"
            case ast.Name(other):
                nodes = [self.statements[i].node for i in self.binders.get(other, [])]
                if nodes and all(map(is_stub, nodes)):
                    return "other"
                values = [getattr(node, "value", ast.Lambda) for node in nodes]
                is_function = any(v is ast.Lambda or isinstance(v, ast.Lambda) for v in values)
                return "function" if is_function else "value"
            case ast.Call() as call if called(call) in DECORATORS:
                return "function"
            case ast.Call() as call if called(call) == name:  # f = f(3)
                return "other"
        nested = [p for p in self.statements[index].parts if getattr(p, "name", None) == name]
        if functions := [part for part in nested if isinstance(part, ast.FunctionDef)]:
            return "other" if all(map(is_stub, functions)) else "function"
        return "value"
