"""What a statement changes indirectly: through helpers, and through other names for one object."""

import ast
from collections import defaultdict
from collections.abc import Iterable

from autograder.reading.names import Body, Names, called, root

Effects = tuple[set[str], set[str]]  # the names changed, and the globals that helpers bind


class Changes:
    """Give `follow` a file's statements in order."""

    def __init__(self, bodies: Iterable[Body]) -> None:
        self._bodies: dict[str, list[Body]] = defaultdict(list)
        for body in bodies:
            self._bodies[body.name].append(body)
        self._of_body: dict[int, Effects] = {}
        self._modules: set[str] = set()  # np.append(...) does not change np
        self._shares: dict[str, set[str]] = defaultdict(set)

    def follow(self, node: ast.stmt | None, names: Names) -> Effects:
        self._modules -= names.binds
        if isinstance(node, ast.Import | ast.ImportFrom):
            self._modules |= names.binds
        changed, bound = self._effects(names)
        for name in names.binds - names.augmented:
            for other in self._shares.pop(name, ()):
                self._shares[other].discard(name)
        for name, other in _aliases(node):
            self._shares[name].add(other)
        pending = list(changed)
        while pending:
            fresh = self._shares[pending.pop()] - changed
            changed |= fresh
            pending += fresh
        return changed, bound

    def _effects(self, names: Names) -> Effects:
        changed, bound = names.changes | (names.may_change - self._modules), set()
        for call in names.calls:
            if root(call.func) & self._modules:
                continue
            for body in self._bodies.get(called(call), [])[-3:]:
                inner, inner_bound = self._inside(body)
                bound |= inner_bound
                changed |= inner - body.local
                receiver = [call.func] if isinstance(call.func, ast.Attribute) else []
                given = dict(zip(body.parameters, receiver + call.args, strict=False))
                given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
                copied = body.names.binds - body.names.augmented  # df = df.copy()
                for parameter in (inner - copied) & given.keys():
                    changed |= root(given[parameter])
        return changed, bound

    def _inside(self, body: Body) -> Effects:
        if id(body) not in self._of_body:
            self._of_body[id(body)] = set(), set()  # ends a recursion
            changed, bound = self._effects(body.names)
            self._of_body[id(body)] = changed, bound | (body.names.binds - body.local)
        return self._of_body[id(body)]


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
