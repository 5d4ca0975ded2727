"""A student's numbers beside the expected ones."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np


@dataclass(frozen=True)
class Cause:
    """Why an answer is wrong. `name` stays the same across students, so causes can be counted."""

    name: str
    advice: str


class Misfit(Exception):
    """An answer has the wrong type or shape, so that its numbers cannot be compared."""

    def __init__(self, name: str, advice: str) -> None:
        super().__init__(advice)
        self.cause = Cause(name, advice)


@dataclass(frozen=True)
class Comparison:
    """Three arrays of one shape, rows by columns. Labels are empty where there are none."""

    got: np.ndarray
    want: np.ndarray
    tolerance: np.ndarray
    rows: list[str]
    columns: list[str]
    centre: np.ndarray | None = None  # of an interval, whose columns are (lower, upper)
    widening: float | None = None  # see `Band`
    adjustment: str = ""  # what was done to `got`, where a constant is free

    @cached_property
    def misses(self) -> np.ndarray:
        """Each entry's error, in tolerances."""
        same = (self.got == self.want) | (np.isnan(self.got) & np.isnan(self.want))
        errors = np.abs(self.got - self.want) / self.tolerance
        return np.where(same, 0, np.where(np.isnan(errors), np.inf, errors))

    @cached_property
    def distance(self) -> float:
        """At most 1 when the numbers agree."""
        worst = float(self.misses.max(initial=0))
        if self.widening is None or not np.isfinite(worst):
            return worst
        outward = (self.got - self.want) / self.tolerance * [-1, 1]
        return max(worst, abs(float(np.nan_to_num(outward).mean())) / self.widening)

    def only(self, keep: np.ndarray) -> Self:
        """The columns that `keep` marks."""
        return replace(
            self,
            got=self.got[:, keep],
            want=self.want[:, keep],
            tolerance=self.tolerance[:, keep],
            columns=[name for name, kept in zip(self.columns, keep, strict=True) if kept],
            centre=None,
            widening=None,
        )


def stacked(cases: list[Comparison]) -> tuple[np.ndarray, np.ndarray]:
    """The rows of all cases: the student's, and the expected ones."""
    return np.vstack([case.got for case in cases]), np.vstack([case.want for case in cases])
