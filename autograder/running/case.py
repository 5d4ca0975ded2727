"""A case is Python that a student can paste: some set-up, then an expression to judge."""

import ast
import inspect
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

import numpy as np


class UnusableResult(Exception):
    """The function returned, and the case then failed on what it was given."""


def evaluate(source: str, name: str, function: Callable[..., Any]) -> Any:
    """The value of a case's last line, with `function` called `name` and NumPy called `np`."""
    *setup, last = ast.parse(source).body
    if not isinstance(last, ast.Expr):
        raise SyntaxError(f"a case must end in an expression: {source}")
    latest: list[Any] = []  # the function's result; empty while it is running

    def watched(*args: Any, **kwargs: Any) -> Any:
        latest.clear()
        latest.append(function(*args, **kwargs))
        return latest[-1]

    namespace = {"np": np, name: watched}
    try:
        exec(compile(ast.Module(setup, []), "<case>", "exec"), namespace)
        return eval(compile(ast.Expression(last.value), "<case>", "eval"), namespace)
    except Exception as error:
        if not latest:
            raise
        raise UnusableResult(f"your function returned {_in_words(latest[-1])}") from error


def _in_words(value: Any) -> str:
    if value is None:
        return "None"
    if isinstance(value, Real):
        return "one number"
    if isinstance(value, np.ndarray):
        return f"an array of shape {value.shape}"
    if isinstance(value, list | tuple):
        return f"a {type(value).__name__} of length {len(value)}"
    return f"an object of type {type(value).__name__}"


def accepting(function: Callable[..., Any], parameters: Sequence[str]) -> Callable[..., Any]:
    """Let cases use the statement's keywords when a student has renamed the parameters."""
    own = list(inspect.signature(function).parameters)
    renamed = {
        stated: theirs
        for stated, theirs in zip(parameters, own, strict=False)
        if stated not in own and theirs not in ("args", "kwargs")
    }

    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **{renamed.get(key, key): value for key, value in kwargs.items()})

    return call
