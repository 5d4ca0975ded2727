"""A case is Python that a student can paste: some set-up, then an expression to judge."""

import ast
import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np


def evaluate(source: str, name: str, function: Callable[..., Any]) -> Any:
    """The value of a case's last line, with `function` called `name` and NumPy called `np`."""
    *setup, last = ast.parse(source).body
    if not isinstance(last, ast.Expr):
        raise SyntaxError(f"a case must end in an expression: {source}")
    namespace = {"np": np, name: function}
    exec(compile(ast.Module(setup, []), "<case>", "exec"), namespace)
    return eval(compile(ast.Expression(last.value), "<case>", "eval"), namespace)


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
