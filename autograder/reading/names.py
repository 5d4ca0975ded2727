"""Which global names a statement reads, binds and changes, judged from its text alone."""

import ast
import re
from dataclasses import dataclass, field

from autograder.reading.statements import Statement

CHANGES_SELF = re.compile(
    "append|appendleft|extend|insert|remove|pop|popitem|clear|sort|reverse|update|setdefault"
    r"|add|discard|fill|resize|put|fit|(set|add)_\w+|\w+_update"
)
CHANGES_FIRST_ARGUMENT = {"shuffle", "fill_diagonal", "copyto", "put", "place", "putmask", "at"}
CHANGES_FIRST_ARGUMENT |= {"setattr", "heappush", "insort"}
Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Compound = ast.For | ast.While | ast.If | ast.With | ast.Try | ast.ExceptHandler
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass
class Names:
    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)  # by assigning to an item or attribute
    may_change: set[str] = field(default_factory=set)  # by a method, unless it is a module
    augmented: set[str] = field(default_factory=set)  # by += and its kin
    declared_global: set[str] = field(default_factory=set)
    calls: list[ast.Call] = field(default_factory=list)
    # What the functions that it defines do, once they are called:
    reads_later: set[str] = field(default_factory=set)
    bodies: list["Body"] = field(default_factory=list)


@dataclass
class Body:
    name: str
    parameters: list[str]
    names: Names
    local: set[str]


def names_in(statement: Statement) -> Names:
    if statement.node is None:
        return Names(binds=_meant_to_bind(statement.source))
    names = _scan([statement.node])
    if isinstance(statement.node, Compound):
        names.reads = _read_before_bound(statement.node, set())
    return names


def root(node: ast.AST) -> set[str]:
    """{"df"} for `df.loc[0].x`; empty for an expression that is not part of a variable."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Starred):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def called(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def is_stub(node: ast.stmt | None) -> bool:
    return isinstance(node, ast.FunctionDef) and all(map(_is_filler, node.body))


def _is_filler(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name == "NotImplementedError"
    return False


def _read_before_bound(node: ast.AST, bound: set[str]) -> set[str]:
    """A loop's own `i` and `fit` owe nothing to those of an earlier, perhaps very long, loop."""
    if not isinstance(node, Compound):
        names = _scan([node])
        reads = names.reads - bound
        bound |= names.binds
        return reads
    header = _scan(
        [
            part
            for part in ast.iter_child_nodes(node)
            if not isinstance(part, ast.stmt | ast.ExceptHandler)
        ]
    )
    reads = header.reads - bound
    for block in ("body", "handlers", "orelse", "finalbody"):
        inside = bound | header.binds
        for part in getattr(node, block, []):
            reads |= _read_before_bound(part, inside)
    return reads


def _scan(nodes: list[ast.AST]) -> Names:
    names, pending = Names(), list(nodes)
    while pending:
        node = pending.pop()
        if isinstance(node, Function):
            pending += _function(node, names)
        elif isinstance(node, ast.ClassDef | Comprehension):
            _inner_scope(node, names)
        elif isinstance(node, ast.AnnAssign):  # annotations are never evaluated
            pending += [node.target, node.value] if node.value else []
        else:
            _note(node, names)
            pending += ast.iter_child_nodes(node)
    return names


def _note(node: ast.AST, names: Names) -> None:
    match node:
        case ast.Name(name, ast.Load()):
            names.reads.add(name)
        case ast.Name(name, ast.Store()) | ast.MatchAs(name=str(name)):
            names.binds.add(name)
        case ast.ExceptHandler(name=str(name)):
            names.binds.add(name)
        case ast.alias(name, asname):
            names.binds.add(asname or name.partition(".")[0])
        case ast.Global(declared):
            names.declared_global.update(declared)
        case ast.AugAssign(target):
            names.reads |= root(target)
            names.augmented |= root(target)
            names.changes |= root(target)
        case ast.Attribute() | ast.Subscript() if not isinstance(node.ctx, ast.Load):
            names.changes |= root(node)
        case ast.Call(function, args, keywords):
            names.calls.append(node)
            names.reads |= _named_in_strings(node)
            given = {keyword.arg: keyword.value for keyword in keywords}
            if isinstance(function, ast.Attribute) and (
                CHANGES_SELF.fullmatch(function.attr) or "inplace" in given
            ):
                names.may_change |= root(function)
            if args and called(node) in CHANGES_FIRST_ARGUMENT:
                names.changes |= root(args[0])
            if "out" in given:
                names.changes |= root(given["out"])


def _named_in_strings(call: ast.Call) -> set[str]:
    """Names that a library looks up itself, as in `query("n > @least")` or `"y ~ np.log(x)"`."""
    found = set()
    for arg in [*call.args, *(keyword.value for keyword in call.keywords)]:
        if isinstance(arg, ast.Constant) and isinstance(arg.value, str):
            if called(call) in {"query", "eval"}:
                found.update(re.findall(r"\w+", arg.value))
            elif "~" in arg.value:
                found.update(re.findall(r"\b\w+(?=[.(])", arg.value))
    return found


def _function(node: Function, names: Names) -> list[ast.AST]:
    """Record the body, and return the parts that run when the function is defined."""
    inner = _scan([node.body] if isinstance(node, ast.Lambda) else list(node.body))
    spec = node.args
    every = [*spec.posonlyargs, *spec.args, spec.vararg, *spec.kwonlyargs, spec.kwarg]
    parameters = [parameter.arg for parameter in every if parameter]
    local = (inner.binds | set(parameters)) - inner.declared_global
    names.reads_later |= (inner.reads | inner.reads_later) - local
    if not isinstance(node, ast.Lambda):
        names.binds.add(node.name)
        names.bodies.append(Body(node.name, parameters, inner, local))
    defaults = [default for default in spec.defaults + spec.kw_defaults if default]
    return [*defaults, *getattr(node, "decorator_list", [])]


def _inner_scope(node: ast.ClassDef | Comprehension, names: Names) -> None:
    inner = _scan(list(ast.iter_child_nodes(node)))
    if isinstance(node, ast.ClassDef):
        names.binds.add(node.name)
        local = set()
    else:
        local = _scan([loop.target for loop in node.generators]).binds
        names.reads |= _scan([node.generators[0].iter]).reads
        names.binds |= inner.binds - local
    names.reads |= inner.reads - local
    names.reads_later |= inner.reads_later - local
    names.changes |= inner.changes - local
    names.may_change |= inner.may_change - local
    names.calls += inner.calls
    names.bodies += inner.bodies


def _meant_to_bind(source: str) -> set[str]:
    """The names that a block with a syntax error was evidently to define."""
    if match := re.search(r"^(?:[Dd]ef|class) +(\w+)", source, re.MULTILINE):
        return {match[1]}
    pattern = r"^[ \t]*(?:def +(\w+)|(\w[\w, ]*)(?:=(?!=)|<-)|(?:from \S+ )?import (.*))"
    found = re.findall(pattern, source, re.MULTILINE)
    return set(re.findall(r"\w+", " ".join(map(" ".join, found))))
