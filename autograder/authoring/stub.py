"""A stub is the solution's file with the marked regions taken out."""

import ast
import inspect
import re

from autograder.authoring.exercise import Exercise
from autograder.errors import UserError

REGION = re.compile(r"(?ms)^([ \t]*)### BEGIN SOLUTION\s*?$.*?^[ \t]*### END SOLUTION[ \t]*\n?")
NEIGHBOUR = re.compile(r"(?m)^from \.(\w+ import .*\n)")


def solution_code(exercise: Exercise) -> str:
    """The solution's file below its statement."""
    source = inspect.getsource(exercise.module)
    first = ast.parse(source).body[0]
    below = first.end_lineno if exercise.module.__doc__ else 0
    return "".join(source.splitlines(keepends=True)[below:]).strip() + "\n"


def stub_code(exercise: Exercise) -> str:
    """Imports, data, and the function's signature and docstring."""
    code = REGION.sub(_placeholder, solution_code(exercise))
    if "raise NotImplementedError" not in code or re.search(r"(?i)(begin|end)\s+solution", code):
        raise UserError(
            f"{exercise.function}.py must have its answer between a '### BEGIN SOLUTION' line "
            "and an '### END SOLUTION' line."
        )
    return re.sub(r"\n{4,}", "\n\n\n", code).strip() + "\n"


def neighbours(exercise: Exercise) -> set[str]:
    """The other exercises that the stub imports."""
    return {line.split()[0] for line in NEIGHBOUR.findall(stub_code(exercise))}


def for_file(code: str) -> str:
    """Among stub files, a neighbour is a plain import."""
    return NEIGHBOUR.sub(r"from \1", code)


def for_notebook(code: str) -> str:
    """In a notebook, a neighbour is already defined in an earlier cell."""
    return re.sub(r"\n{4,}", "\n\n\n", NEIGHBOUR.sub("", code)).strip()


def _placeholder(region: re.Match[str]) -> str:
    indent = region[1]
    return f"{indent}raise NotImplementedError  # your code goes here\n" if indent else ""
