"""One file's statements in order, and which of them give each name its value."""

import ast
from bisect import bisect_left
from collections import defaultdict

from autograder.reading.names import Body, Names, called, is_stub, names_in, root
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
        self._bodies: dict[str, list[Body]] = defaultdict(list)
        self._modules: set[str] = set()
        for index, names in enumerate(self.names):
            for name in names.binds:
                self.binders[name].append(index)
            for body in names.bodies:
                self._bodies[body.name].append(body)
        self._touchers: dict[str, list[int]] = defaultdict(list)
        self._follow_changes()

    def definitions(self, name: str) -> list[int]:
        """The statements that make `name` a function of the student's own; the last one counts."""
        kinds = {index: self._kind(index, name) for index in self.binders.get(name, [])}
        for wanted in ("function", "broken", "value"):
            if found := [index for index, kind in kinds.items() if kind == wanted]:
                return found
        return []

    def source_of(self, name: str, point: int, ignored: set[int]) -> int | None:
        """The last statement to bind or change `name` before `point`.

        If nothing has bound it yet the cells were run out of order, and a later one stands in.
        """
        touchers = self._touchers.get(name, [])
        binders = (index for index in touchers if index not in ignored and index != point)
        first = next((index for index in binders if name in self.names[index].binds), None)
        if first is None:
            return None
        if first >= point:
            rebound = (i for i in touchers if i > first and self.replaces(i, name))
            point = next(rebound, len(self.statements))
        before = range(bisect_left(touchers, point) - 1, -1, -1)
        return next(touchers[at] for at in before if touchers[at] not in ignored)

    def has_value(self, name: str, point: int, ignored: set[int]) -> bool:
        """Whether any statement before `point` has bound or changed `name`."""
        return next(i for i in [*self._touchers[name], point] if i not in ignored) < point

    def replaces(self, index: int, name: str) -> bool:
        """Whether the statement gives `name` a value that owes nothing to its earlier one."""
        names = self.names[index]
        is_simple = isinstance(self.statements[index].node, ALWAYS_BINDS)
        return is_simple and name in names.binds and name not in names.reads

    def checked_at(self, function: str, definition: int) -> int:
        """The point at which the student tried this definition out."""
        for index in range(definition + 1, len(self.statements)):
            for call in self.names[index].calls:
                given = [getattr(arg, "id", getattr(arg, "value", "")) for arg in call.args]
                if called(call) == "check" and function in {str(x).split(":")[0] for x in given}:
                    return index
        return definition + 1

    def _kind(self, index: int, name: str) -> str:
        node = self.statements[index].node
        if node is None:
            return "broken"
        if is_stub(node) or isinstance(node, ast.Import | ast.ImportFrom):
            return "other"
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
        nested = [part for part in ast.walk(node) if getattr(part, "name", None) == name]
        if functions := [part for part in nested if isinstance(part, ast.FunctionDef)]:
            return "other" if all(map(is_stub, functions)) else "function"
        return "value"

    def _follow_changes(self) -> None:
        """Credit each statement with what it changes through helpers and through other names."""
        shares: dict[str, set[str]] = defaultdict(set)
        for index, (statement, names) in enumerate(zip(self.statements, self.names, strict=True)):
            node = statement.node
            is_import = isinstance(node, ast.Import | ast.ImportFrom)
            self._modules = (self._modules - names.binds) | (names.binds if is_import else set())
            changed, bound = self._effects(names, frozenset())
            for name in names.binds & shares.keys():
                if not isinstance(node, ast.AugAssign):
                    del shares[name]
                    for others in shares.values():
                        others.discard(name)
            for name, other in _aliases(node):
                shares[name].add(other)
            pending = list(changed)
            while pending:
                fresh = shares.get(pending.pop(), set()) - changed
                changed |= fresh
                pending += fresh
            names.binds |= bound
            for name in changed | names.binds:
                self._touchers[name].append(index)

    def _effects(self, names: Names, inside: frozenset[str]) -> tuple[set[str], set[str]]:
        """The names that this code changes, and the globals that functions it calls bind."""
        changed, bound = names.changes | (names.may_change - self._modules), set()
        for call in names.calls:
            if called(call) in inside or len(inside) > 3 or root(call.func) & self._modules:
                continue
            for body in self._bodies.get(called(call), [])[-2:]:
                inner, inner_bound = self._effects(body.names, inside | {body.name})
                bound |= inner_bound | (body.names.binds & body.names.declared_global)
                changed |= inner - body.local
                receiver = [call.func] if isinstance(call.func, ast.Attribute) else []
                given = dict(zip(body.parameters, receiver + call.args, strict=False))
                given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
                for parameter in inner & given.keys():
                    changed |= root(given[parameter])
        return changed, bound


def _aliases(node: ast.stmt | None) -> list[tuple[str, str]]:
    """Pairs (a, b) such that after this statement a change to `a` may be a change to `b`."""
    match node:
        case ast.Assign(targets, value):
            pass
        case ast.For(target, value):
            targets = [target]
        case _:
            return []
    names = {part.id for t in targets for part in getattr(t, "elts", [t]) if type(part) is ast.Name}
    pairs = [(a, b) for a in names for b in names if len(targets) > 1]
    match value:
        case ast.Subscript(_, ast.Slice() | ast.Constant()) | ast.Attribute():
            return pairs + [(name, whole) for name in names for whole in root(value)]
        case ast.Call(ast.Attribute(whole, "values" | "items")):
            value = whole
    parts = value.values if isinstance(value, ast.Dict) else getattr(value, "elts", [value])
    others = {part.id for part in parts if isinstance(part, ast.Name)}
    return pairs + [pair for a in names for b in others for pair in ((a, b), (b, a))]
