"""Run a sliced program and return the student's function. Only this module runs their code."""

import __future__

import ast
import builtins
import functools
import io
import linecache
import re
import sys
import traceback
import warnings
from collections.abc import Callable
from types import CodeType, SimpleNamespace
from typing import Any

from autograder.stopwatch import OutOfTime, cpu_limit

STUDENT_PREFIX = "<student> "
STATEMENT_SECONDS = 5.0  # of CPU, for each top-level statement that the function needs
IMPORT_SECONDS = 60.0  # a large package is slow the first time, through no fault of the student's


class LoadError(Exception):
    """Why a function could not be set up, in words for the student."""


def load(program: Any) -> Callable[..., Any]:
    """The function, with its globals set up. If it cannot be defined, raises the cause."""
    function = _run(program)
    if not callable(function):
        kind = type(function).__name__
        raise LoadError(f"{program['name']} should be a function, but it is of type {kind}.")

    @functools.wraps(function)
    def explained(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except (NameError, KeyError) as error:
            if (cause := _cause(error)) is error:
                raise
        raise cause

    return explained


def _run(program: Any) -> Any:
    failures: dict[str, BaseException] = {}
    namespace = {
        "__name__": "__main__",
        "__file__": program["file"],
        "__builtins__": _builtins(program["imports"]),
        "__failures__": failures,
    }
    for step in program["steps"]:
        if failure := _attempt(step, namespace):
            columns = re.findall(r"""["'](\w+)["']\] *=(?!=)""", step["source"])
            failures |= dict.fromkeys([*step["binds"], *(f"[{c}]" for c in columns)], failure)
    name = program["name"]
    if name not in namespace:
        raise failures.get(name) or LoadError(f"{program['file']} never defines {name}.")
    return namespace[name]


def _attempt(step: Any, namespace: dict[str, Any]) -> BaseException | None:
    """Run one statement, and return what went wrong, if anything did."""
    if step["error"]:
        return LoadError(step["error"])
    where = f"{step['place']}, line {step['line']}"
    is_import = step["source"].startswith(("import ", "from "))
    seconds = IMPORT_SECONDS if is_import else STATEMENT_SECONDS
    try:
        code = _compile(step)
    except SyntaxError as error:
        return LoadError(f"Syntax error in {step['place']}, line {error.lineno}: {error.msg}")
    except RecursionError:
        return LoadError(f"{where} is nested too deeply for Python.")
    stdin, path = sys.stdin, list(sys.path)
    try:
        sys.stdin = io.StringIO()
        with cpu_limit(seconds):
            exec(code, namespace)
    except OutOfTime:
        return LoadError(f"Your function needs {where}, which was stopped after {seconds:g} s.")
    except Exception as error:
        return _cause(error)
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) and "raise KeyboardInterrupt" not in step["source"]:
            raise
        return LoadError(f"Your function needs {where}, which ends the program.")
    finally:
        sys.stdin, sys.path[:] = stdin, path
    return None


def _compile(step: Any) -> CodeType:
    filename, source, first = STUDENT_PREFIX + step["place"], step["source"], step["line"] - 1
    rows = [row + "\n" for row in source.split("\n")]
    lines = list(linecache.cache.get(filename, (0, None, []))[2])  # type: ignore[misc]
    lines += ["\n"] * (first - len(lines))
    lines[first : first + len(rows)] = rows
    linecache.cache[filename] = (0, None, lines, filename)
    is_indented = source[0] in " \t"  # it stood under `if __name__` or `try`
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse("if True:\n" * is_indented + source, filename)
        ast.increment_lineno(tree, first - is_indented)
        return compile(tree, filename, "exec", __future__.annotations.compiler_flag)


def _cause(error: BaseException) -> BaseException:
    """For a name or a column that is missing because its statement failed, that failure."""
    failures: dict[str, BaseException] = {}
    for frame, _ in traceback.walk_tb(error.__traceback__):
        failures = frame.f_globals.get("__failures__", failures)
    match error:
        case NameError(name=str(name)):
            return failures.get(name) or failures.get("*") or error
        case KeyError(args=[str(column)]):
            return failures.get(f"[{column}]") or error
    return error


def _builtins(imports: dict[str, Any]) -> dict[str, Any]:
    """Python's built-ins and a notebook's, with imports that find the student's other files."""
    value_of = functools.cache(lambda path: _run(imports[path]))

    def is_neighbour(path: str) -> bool:
        return any(known.startswith(_member(path, "")) for known in imports)

    class Neighbour:
        def __init__(self, path: str) -> None:
            self.__name__ = path

        def __getattr__(self, name: str) -> Any:
            path = _member(self.__name__, name)
            if path in imports:
                return value_of(path)
            if is_neighbour(path):
                return Neighbour(path)
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def import_(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        path = "." * level + name
        if is_neighbour(path):
            return Neighbour(path if fromlist else path.partition(".")[0])
        if level:
            raise ModuleNotFoundError(f"No module named {name or fromlist[0]!r}", name=name)
        return builtins.__import__(name, globals, locals, fromlist)

    shell = dict.fromkeys(["run_line_magic", "run_cell_magic", "system", "getoutput"], _nothing)
    return vars(builtins) | {
        "__import__": import_,
        "input": _no_input,
        "exit": sys.exit,
        "quit": sys.exit,
        "display": _nothing,
        "get_ipython": lambda: SimpleNamespace(**shell),
    }


def _member(module: str, name: str) -> str:
    return module + name if module.endswith(".") else f"{module}.{name}"


def _nothing(*_args: Any, **_kwargs: Any) -> None:
    pass


def _no_input(_prompt: object = "") -> str:
    raise EOFError("input() has nobody to ask while your work is being checked")
