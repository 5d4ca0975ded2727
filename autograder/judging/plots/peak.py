"""A plot of one curve with a peak."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from autograder.judging.comparison import Comparison, Misfit
from autograder.judging.layouts import FEWEST_GRID_POINTS
from autograder.judging.parts import Part, rescaled
from autograder.judging.plots.series import NEAR, drawn_panels, reaches, series_in
from autograder.running.outcome import Outcome

PEAK = 0.9  # a curve shows its peak once it falls to this share of it on both sides
FEWEST_ON_PEAK = 4
FEW_POINTS = 12  # so few that their range says little: the rest may have been NaN


@dataclass(frozen=True, kw_only=True)
class PeakPlot(Part):
    """The solution's longest line, times any positive factor, on any grid that shows its peak."""

    draws = True
    name: str = "plot"

    def compare(self, got: Outcome, want: Outcome, slack: Any) -> Comparison:
        right = _tops(max((s for panel in drawn_panels(want) for s in series_in(panel)), key=len))
        drawn = [series for panel in drawn_panels(got) for series in series_in(panel)]
        drawn += [curve for series in drawn for curve in _treads(series)]
        best = _nearest(drawn, right)
        if best and best.distance <= 1:
            return best
        for name, undo, advice in REDRAWINGS:
            if (undone := _nearest(map(undo, drawn), right)) and undone.distance <= 1:
                raise Misfit(name, advice)
        if drawn and _counts_positions(max(drawn, key=len), right):
            raise Misfit(
                "positions for x",
                "Your horizontal axis just counts 0, 1, 2 and so on, as when `plot` is given "
                "only heights. Give it the parameter's values first: `ax.plot(grid, heights)`.",
            )
        if best is None:
            raise _unseen(max(drawn, key=len), _summit(right))
        return best


def _unseen(vertices: np.ndarray, summit: tuple[float, float]) -> Misfit:
    """Why the longest thing drawn does not show the peak."""
    x, y = vertices.T
    if not y.any():
        return Misfit(
            "heights all zero",
            "Every height in your plot is 0. Print one. Are the arguments of a call in the wrong "
            "order? Or do you store the heights in an array of whole numbers, which rounds them "
            "down? `np.zeros(n)` holds decimals.",
        )
    span = f"from below {summit[0]:.4g} to above {summit[1]:.4g}"
    if len(x) > FEW_POINTS and not reaches(x, summit):
        advice = f"Your curve runs from {x.min():.4g} to {x.max():.4g}. To show the peak it must "
        return Misfit("peak not shown", f"{advice}run {span}. Does its range suit these arguments?")
    if len(x) > FEW_POINTS and not reaches(x[y != 0], summit):
        advice = f"Your curve is 0 where the peak belongs, {span}. Print a height there, and check "
        return Misfit("zero at the peak", f"{advice}the order of the arguments that give it.")
    return Misfit(
        "too few points",
        f"Your curve has {len(x)} points, and too few are near the peak. Draw many close ones, "
        f"{span}. If you gave it more, the rest are NaN, as when a count is given a fraction.",
    )


def _exp(curve: np.ndarray, sign: int) -> np.ndarray:
    logs = sign * curve[:, 1]
    return np.column_stack([curve[:, 0], np.exp(logs - logs.max(initial=-np.inf))])


# (cause, how to turn the student's curve into the right one, advice)
REDRAWINGS: list[tuple[str, Callable[[np.ndarray], np.ndarray], str]] = [
    ("log", partial(_exp, sign=1), "You drew the logarithm of the curve. Undo it with `np.exp`."),
    (
        "minus log",
        partial(_exp, sign=-1),
        "You drew minus the logarithm of the curve. Undo that with `np.exp(-values)`.",
    ),
    ("negated", lambda c: c * [1, -1], "Your curve is upside down. Take out the minus sign."),
    ("axes exchanged", np.fliplr, "Your curve lies on its side. In `plot(x, y)`, x is the grid."),
]


def _treads(vertices: np.ndarray) -> list[np.ndarray]:
    """If these outline a staircase, the curves through its treads' left, middle and right."""
    start, end = vertices[:-1], vertices[1:]
    level = (start[:, 1] == end[:, 1]) & (start[:, 0] != end[:, 0]) & (start[:, 1] != 0)
    if level.sum() < FEWEST_GRID_POINTS:
        return []
    left, right = np.minimum(start, end)[level], np.maximum(start, end)[level]
    inner = (left[:, 0] > left[:, 0].min()) & (right[:, 0] < right[:, 0].max())
    return [left, (left + right)[inner] / 2, right]  # centred steps have half a tread at each end


def _summit(curve: np.ndarray) -> tuple[float, float]:
    top = curve[curve[:, 1] >= curve[:, 1].min() + PEAK * np.ptp(curve[:, 1]), 0]
    return top.min(), top.max()


def _nearest(drawn: Iterable[np.ndarray], right: np.ndarray) -> Comparison | None:
    """Of the curves that show the peak of `right`, the one most like it."""
    near, found = NEAR * np.abs(right[:, 1]).max(), []
    for curve in map(_tops, drawn):
        x, y = curve[(curve[:, 0] >= right[0, 0]) & (curve[:, 0] <= right[-1, 0])].T
        want = np.interp(x, *right.T)[:, None]
        # Points on the flat ground beside a peak would fit almost any curve.
        if reaches(curve[:, 0], _summit(right)) and (np.abs(want) > near).sum() >= FEWEST_ON_PEAK:
            own, adjustment = rescaled(y[:, None], want)
            rows, tolerance = [f"x = {place:.4g}" for place in x], np.full_like(want, near)
            found.append(
                Comparison(own, want, tolerance, rows, ["the curve"], adjustment=adjustment)
            )
    return min(found, key=lambda comparison: comparison.distance, default=None)


def _counts_positions(vertices: np.ndarray, right: np.ndarray) -> bool:
    """Whether x runs 0, 1, 2, ... and puts the peak far from where it belongs."""
    x, y = vertices.T
    low, high = _summit(right)
    return np.array_equal(x, np.arange(len(x))) and not low <= x[y.argmax()] <= high


def _tops(vertices: np.ndarray) -> np.ndarray:
    """The vertex furthest from zero at each x, which is the curve that bars or a fill outline."""
    vertices = vertices[vertices[:, 1] != 0]  # their baseline, whose x may differ from the curve's
    ordered = vertices[np.lexsort((-np.abs(vertices[:, 1]), vertices[:, 0]))]
    return ordered[np.unique(ordered[:, 0], return_index=True)[1]]
