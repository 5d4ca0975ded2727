"""The three forms of answer: some numbers, a table with set rows, a table on a grid of x."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from autograder.judging.comparison import Misfit
from autograder.judging.numbers import as_array, as_table, shape_of

FEWEST_GRID_POINTS = 5


class Aligned(NamedTuple):
    got: np.ndarray
    want: np.ndarray
    rows: list[str]


@dataclass(frozen=True)
class Values:
    """One number, an array, or a few numbers in the order that `columns` names."""

    columns: tuple[str, ...] = ()

    def align(self, value: Any, expected: Any) -> Aligned:
        want = as_array(expected, "numbers")
        wanted = f"({', '.join(self.columns)})" if self.columns else shape_of(want)
        if isinstance(value, dict) and self.columns and set(value) == set(self.columns):
            value = [value[name] for name in self.columns]
        if isinstance(value, list) and want.ndim == 1:  # an optimiser's `.x` is an array of one
            value = [v[0] if isinstance(v, list) and len(v) == 1 else v for v in value]
        got = as_array(value, wanted)
        if got.squeeze().shape != want.squeeze().shape:
            raise _wrong_size(got, want, wanted)
        width = len(self.columns) or 1
        count = want.size // width
        rows = [f"entry {index}" for index in range(count)] if count > 1 else [""]
        return Aligned(got.reshape(count, width), want.reshape(count, width), rows)


@dataclass(frozen=True)
class Rows:
    """A table whose rows are set: by name or, without `rows`, by the solution's order."""

    columns: tuple[str, ...]
    rows: tuple[str, ...] = ()

    def read(self, value: Any) -> np.ndarray:
        return as_table(value, self.columns, self.rows)

    def align(self, value: Any, expected: Any) -> Aligned:
        got, want = self.read(value), self.read(expected)
        if len(got) != len(want):
            needed = f"one each for {', '.join(self.rows)}" if self.rows else len(want)
            raise Misfit("wrong rows", f"Your table has {len(got)} rows. It needs {needed}.")
        return Aligned(got, want, list(self.rows) or [f"row {i}" for i in range(len(want))])


@dataclass(frozen=True)
class Grid:
    """A table whose first column is a grid of the student's own that covers `span`.

    It is judged at the student's x. Rows beyond the solution's grid go unjudged.
    """

    columns: tuple[str, ...]
    span: tuple[float, float]
    whole: bool = False  # x is a count, and the solution has a row for each

    def read(self, value: Any) -> np.ndarray:
        table = as_table(value, self.columns)
        return table[np.argsort(table[:, 0], kind="stable")]

    def align(self, value: Any, expected: Any) -> Aligned:
        got, known = self.read(value), self.read(expected)
        name, (low, high) = self.columns[0], self.span
        got = got[np.isfinite(got[:, 0])]
        x = got[:, 0]
        got = got[(x >= known[0, 0]) & (x <= known[-1, 0])]
        if not (len(x) and x[0] <= low + 1e-6 and x[-1] >= high - 1e-6):
            runs = f"runs from {x[0]:.4g} to {x[-1]:.4g}" if len(x) else "is empty"
            advice = f"Your {name} {runs}. It must cover the data, from {low:g} to {high:g}."
            raise Misfit("short grid", f"{advice} `range` and `np.arange` stop before their end.")
        x = got[:, 0]
        if len(np.unique(x)) < FEWEST_GRID_POINTS:
            advice = f"Use at least {FEWEST_GRID_POINTS} values of {name} from {low:g} to {high:g}."
            raise Misfit("coarse grid", advice)
        if self.whole and not np.allclose(x, x.round()):
            advice = f"Your {name} holds fractions, but it is a count. Use `np.arange`."
            raise Misfit("fractional grid", advice)
        return Aligned(got, self._at(x, known), _row_labels(name, x.tobytes()))

    def _at(self, x: np.ndarray, known: np.ndarray) -> np.ndarray:
        if self.whole:
            return known[np.searchsorted(known[:, 0], x.round())]
        return _spline(known.tobytes(), len(self.columns))(x)


@lru_cache(maxsize=8)
def _row_labels(name: str, x: bytes) -> list[str]:
    return [f"{name} = {place:.4g}" for place in np.frombuffer(x)]


@lru_cache(maxsize=1024)
def _spline(table: bytes, width: int) -> Callable[[np.ndarray], np.ndarray]:
    """A whole class is set against the same recorded tables."""
    from scipy.interpolate import make_interp_spline  # slow to import, and only grids need it

    known = np.frombuffer(table).reshape(-1, width).copy()
    return make_interp_spline(known[:, 0], known, check_finite=False)


Layout = Values | Rows | Grid


def _wrong_size(got: np.ndarray, want: np.ndarray, wanted: str) -> Misfit:
    advice = f"Your function returned {shape_of(got)}, where the exercise asks for {wanted}."
    if got.ndim and got.shape[:-1] == want.shape:
        for name, total, remedy in [
            ("not summed", np.abs(got.sum(axis=-1)), "Add them up with `np.sum`."),
            ("not multiplied", got.prod(axis=-1), "Multiply them together with `np.prod`."),
        ]:
            if np.allclose(total, np.abs(want), atol=0):
                return Misfit(name, f"{advice} They are the right terms, not combined. {remedy}")
    if got.ndim == 2 and len(got) == got.shape[1] > 1:
        if want.shape == (len(got),) and np.allclose(np.diag(got), want):
            advice += (
                " The right ones are on its diagonal, so you pair every entry with every other. "
                "Look for a whole array used inside a loop, or a column combined with a row."
            )
            return Misfit("every pair", advice)
        advice += (
            " If you multiply matrices or vectors, use `@`: `*` works entry by entry. A column "
            "combined with a row also makes a square, so print each `.shape`."
        )
    return Misfit("wrong shape", advice)
