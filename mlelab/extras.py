"""Optional parts of the installation."""

from importlib.util import find_spec

from autograder.errors import UserError

PROOF = {"book": "jupyter_book", "nbgrader": "nbgrader"}


def require(extra: str) -> None:
    if find_spec(PROOF[extra]) is None:
        raise UserError(
            f'This needs the {extra} extra. In a clone of mlelab, run: pip install ".[{extra}]"'
        )
