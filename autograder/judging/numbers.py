"""Get numbers out of a returned value, or say why there are none."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from autograder.judging.comparison import Misfit
from autograder.running.outcome import ROWS, TYPE


def as_array(value: Any, wanted: str) -> np.ndarray:
    """`wanted` completes "The exercise asks for ..."."""
    with suppress(ValueError):
        if (array := np.array(value)).dtype == float:  # the usual case, ten times as fast
            return array
    try:
        return np.array(_numbers(value, wanted), dtype=float)
    except (ValueError, OverflowError):
        advice = f"Your function returned pieces of different sizes. Return just {wanted}."
        raise Misfit("ragged", advice) from None


def _numbers(value: Any, wanted: str) -> Any:
    if isinstance(value, int | float):
        return value
    if isinstance(value, list):
        return [_numbers(entry, wanted) for entry in value]
    if isinstance(value, dict) and TYPE not in value:
        return [_numbers(entry, wanted) for key, entry in value.items() if key != ROWS]
    raise not_numbers(value, wanted)


def not_numbers(value: Any, wanted: str) -> Misfit:
    if value is None:
        return Misfit(
            "no return",
            "Your function returned None. Unlike R, Python does not return the last value it "
            f"computed: end every path through the function with `return` and {wanted}.",
        )
    if isinstance(value, str):
        return Misfit("text", f"Your function returned text. Return {wanted}, not formatted.")
    kind = value.get(TYPE, "dict") if isinstance(value, dict) else type(value).__name__
    if kind == "OptimizeResult":
        return Misfit(
            "whole fit",
            "Your function returned the optimiser's whole result. The best parameters are its "
            f"`.x`, and the lowest value its `.fun`. Return {wanted}.",
        )
    if kind in ("function", "method", "builtin_function_or_method"):
        return Misfit(
            "not called",
            "Your function returned a function instead of its result. Call it with brackets, "
            "as in `terms.sum()`.",
        )
    return Misfit(
        "wrong type", f"Your function returned an object of type {kind}. Return just {wanted}."
    )


def as_table(value: Any, columns: Sequence[str], rows: Sequence[str] = ()) -> np.ndarray:
    """Rows by columns, in the stated order. Labels count where they are the stated ones."""
    wanted = f"a table with the columns {', '.join(columns)}"
    if isinstance(value, list) and value and all(_is_record(row, value[0]) for row in value):
        value = {name: [row[name] for row in value] for name in value[0]}
    if isinstance(value, dict) and TYPE not in value:
        return _labelled(value, columns, rows, wanted)
    if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
        raise Misfit("extra things", f"Your function returned several things. Return {wanted}.")
    table = as_array(value, wanted)
    if table.ndim == 2 and table.shape[1] == len(columns):
        return table
    if table.ndim == 2 and len(table) == len(columns):
        raise _sideways(columns)
    raise Misfit("wrong shape", f"Your function returned {shape_of(table)}. Return {wanted}.")


def shape_of(array: np.ndarray) -> str:
    if array.size == 1:
        return "one number"
    if array.squeeze().ndim == 1:
        return f"{array.size} numbers"
    return f"an array of {' by '.join(map(str, array.shape))} numbers"


def _labelled(
    value: dict[str, Any], columns: Sequence[str], rows: Sequence[str], wanted: str
) -> np.ndarray:
    if rows and set(rows) <= set(value):
        raise _sideways(columns)
    text = [name for name, column in value.items() if _is_text(column)]
    spare = [name for name in value if name not in (*columns, *text, ROWS)]
    absent = [name for name in columns if name not in value]
    if absent and len(absent) != len(spare):
        found = ", ".join([name for name in value if name != ROWS][:8]) or "none"
        raise Misfit("wrong columns", f"Your table's columns are {found}. Return {wanted}.")
    chosen = [name if name in value else spare.pop(0) for name in columns]
    arrays = [np.atleast_1d(as_array(value[name], wanted).squeeze()) for name in chosen]
    if any(array.ndim != 1 or len(array) != len(arrays[0]) for array in arrays):
        raise Misfit("ragged", "Each column of your table must hold one number in every row.")
    table = np.column_stack(arrays)
    for labels in (value[name] for name in text):
        if rows and len(labels) == len(table) and sorted(labels) == sorted(rows):
            return table[[labels.index(row) for row in rows]]
    return table


def _is_text(column: Any) -> bool:
    return isinstance(column, list) and bool(column) and all(isinstance(c, str) for c in column)


def _is_record(row: Any, first: Any) -> bool:
    flat = isinstance(row, dict) and all(isinstance(c, float | str) for c in row.values())
    return flat and row.keys() == first.keys()


def _sideways(columns: Sequence[str]) -> Misfit:
    return Misfit(
        "transposed",
        f"Your table lies on its side: {', '.join(columns)} should be its columns, not its rows. "
        "Build it with `pd.DataFrame({name: column, ...})`, or turn it with `.T`.",
    )
