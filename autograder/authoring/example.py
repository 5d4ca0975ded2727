"""An exercise's example: its first public case, and the solution's result as text."""

from functools import cache
from typing import Any

import numpy as np

from autograder.authoring.exercise import Exercise
from autograder.judging.layouts import Grid, Rows
from autograder.running.observe import Trial, observe

END_ROWS = 3


def draws(exercise: Exercise) -> bool:
    return any(part.draws for part in exercise.parts)


@cache  # the notebook and the script both show it
def expected_output(exercise: Exercise) -> str:
    """A value, or the head and tail of a table. Empty when there is only a plot."""
    trial = Trial(
        function=exercise.function,
        parameters=[],
        cases=[exercise.public[0]],
        seconds=exercise.seconds,
        plots=draws(exercise),
    )
    value = next(observe(exercise.solution, trial))["value"]
    layout = getattr(exercise.parts[0], "layout", None)
    if isinstance(layout, Grid | Rows):
        return _table(layout, layout.read(value), exercise.digits)
    return "" if value is None else _numbers(value, exercise.digits)


def _numbers(value: Any, digits: int) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{name}: {_numbers(entry, digits)}" for name, entry in value.items())
    if not isinstance(value, list):
        return f"{value:.{digits}g}" if isinstance(value, float) else str(value)
    entries = _ends([_numbers(entry, digits) for entry in value], "...")
    return "[" + (",\n " if any("[" in entry for entry in entries) else ", ").join(entries) + "]"


def _table(layout: Grid | Rows, table: np.ndarray, digits: int) -> str:
    rows = [[_numbers(number, digits) for number in row] for row in table.tolist()]
    rows = [list(layout.columns), *_ends(rows, ["..."] * len(layout.columns))]
    if isinstance(layout, Rows) and layout.rows:
        rows = [[label, *row] for label, row in zip(["", *layout.rows], rows, strict=True)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)


def _ends(entries: list[Any], gap: Any) -> list[Any]:
    if len(entries) <= 4 * END_ROWS:
        return entries
    return [*entries[:END_ROWS], gap, *entries[-END_ROWS:]]
