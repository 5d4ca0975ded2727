"""The named parts of an answer that earn credit, and how closely each must agree."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from autograder.judging.comparison import Comparison
from autograder.judging.layouts import Layout, Values
from autograder.running.outcome import Outcome


@dataclass(frozen=True, kw_only=True)
class Part(ABC):
    draws: ClassVar[bool] = False
    name: str = "answer"
    weight: float = 1
    only: str = ""  # judge just the cases whose source holds this text

    @abstractmethod
    def compare(self, got: Outcome, want: Outcome, slack: Any) -> Comparison:
        """Set the numbers side by side, or raise `Misfit`."""


@dataclass(frozen=True, kw_only=True)
class Match(Part):
    """Numbers within `atol + rtol * |expected|`, plus the exercise's `slack` if it has one."""

    layout: Layout = Values()
    columns: tuple[str, ...] = ()  # all of them, unless named
    rtol: float = 1e-5
    atol: float = 0
    any_factor: bool = False  # a positive factor common to one case's numbers is free
    any_shift: bool = False  # so is a term added to them all

    def compare(self, got: Outcome, want: Outcome, slack: Any) -> Comparison:
        own, right, rows = self.layout.align(got["value"], want["value"])
        adjustment = ""
        if self.any_factor:
            own, adjustment = rescaled(own, right)
        elif self.any_shift:
            own, adjustment = _shifted(own, right)
        tolerance = self.atol + self.rtol * np.abs(right)
        if slack is not None:
            tolerance = tolerance + np.abs(self.layout.align(got["value"], slack).want)
        names = list(self.layout.columns) or [""]
        whole = Comparison(own, right, tolerance, rows, names, adjustment=adjustment)
        return self._select(whole)

    def _select(self, whole: Comparison) -> Comparison:
        return (
            whole.only(np.array([name in self.columns for name in whole.columns]))
            if self.columns
            else whole
        )


@dataclass(frozen=True, kw_only=True)
class Band(Match):
    """An interval: the layout's last two columns, around the column `centre`.

    With `level`, a student is told which level they used instead. `widening` suits simulations,
    whose rows are noisy but right on average: it bounds the mean outward error, in tolerances.
    """

    name: str = "band"
    centre: str
    level: float | None = None
    widening: float | None = None

    def _select(self, whole: Comparison) -> Comparison:
        bounds = whole.only(np.arange(len(whole.columns)) >= len(whole.columns) - 2)
        centre = whole.want[:, whole.columns.index(self.centre)]
        return replace(bounds, centre=centre, widening=self.widening)


def rescaled(got: np.ndarray, want: np.ndarray) -> tuple[np.ndarray, str]:
    """`got`, brought to `want` at the largest entry if a positive factor can, and what was done."""
    peak = np.abs(want).argmax()
    factor = got.flat[peak] / want.flat[peak]
    if not 0 < factor < np.inf:
        return got, ""
    shown = f"{factor:.4g}"
    return got / factor, "" if shown == "1" else f"dividing all your values by {shown}"


def _shifted(got: np.ndarray, want: np.ndarray) -> tuple[np.ndarray, str]:
    """As `rescaled`, with a shift. The smallest entry is the one least blurred by rounding."""
    anchor = np.abs(want).argmin()
    shift = want.flat[anchor] - got.flat[anchor]
    if not 1e-9 < abs(shift) < np.inf:
        return got, ""
    return got + shift, f"adding {shift:.4g} to all your values"
