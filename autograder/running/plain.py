"""Reduce whatever a function returned to numbers, text, lists and dicts."""

import sys
from collections.abc import Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from autograder.running.outcome import ROWS, TYPE

MOST_NUMBERS = 500_000
DEEPEST = 5


def plain(value: Any, depth: int = 0) -> Any:
    if value is None:
        return None
    if isinstance(value, str):
        return str(value[:200])
    if isinstance(value, Real | Decimal | np.bool_):
        return float(value)
    pandas = sys.modules.get("pandas")  # a DataFrame cannot exist before its import
    if pandas and isinstance(value, pandas.DataFrame):
        value = _columns(value)
    elif hasattr(value, "__array__"):
        value = np.asarray(value)
        if value.size > MOST_NUMBERS:
            return {TYPE: f"array of {value.size:,} numbers"}
        if value.dtype.kind in "fiu":
            return value.astype(float).tolist()
        names = value.dtype.names
        return plain({name: value[name] for name in names} if names else value.tolist(), depth + 1)
    if depth < DEEPEST and type(value).__name__ != "OptimizeResult":
        if isinstance(value, Mapping) and len(value) <= MOST_NUMBERS:
            return {str(key): plain(entry, depth + 1) for key, entry in value.items()}
        if isinstance(value, list | tuple | range) and len(value) <= MOST_NUMBERS:
            return [plain(entry, depth + 1) for entry in value]
    return {TYPE: type(value).__name__}


def _columns(table: Any) -> dict[str, Any]:
    columns = {}
    if table.index.dtype.kind not in "fiu":
        columns[ROWS] = [str(label) for label in table.index]
    elif table.index.name is not None and table.index.name not in table:
        columns[str(table.index.name)] = table.index  # after set_index("x")
    for place, (name, column) in enumerate(table.items()):
        columns[f"{name} {place}" if str(name) in columns else str(name)] = column
    return columns
