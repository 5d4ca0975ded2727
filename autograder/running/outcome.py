"""What a function did, as plain data that can be stored or sent between processes."""

from typing import Any, TypedDict

# Reserved keys in a value: a table's row labels, and the type of something that is not data.
ROWS, TYPE = "__rows__", "__type__"
NOT_STARTED, TIMEOUT = "not started", "timeout"


class Mark(TypedDict):
    """One thing drawn on a plot. `x` and `y` are its vertices, in the data's units."""

    line: bool
    dots: bool
    fill: bool
    colour: str
    x: list[float]
    y: list[float]


class Panel(TypedDict):
    """One pair of axes."""

    xlabel: str
    ylabel: str
    marks: list[Mark]


class Failure(TypedDict):
    kind: str  # NOT_STARTED, TIMEOUT or an exception's class
    message: str
    frames: list[str]  # the student's own lines only


class Outcome(TypedDict):
    value: Any
    panels: list[Panel]
    printed: bool
    failure: Failure | None
    uses: list[str]  # the student's other functions that this one can call


def failed(kind: str, message: str = "", frames: list[str] | None = None) -> Outcome:
    failure = Failure(kind=kind, message=message, frames=frames or [])
    return Outcome(value=None, panels=[], printed=False, failure=failure, uses=[])
