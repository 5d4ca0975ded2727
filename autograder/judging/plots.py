"""Judge a plot by what it shows."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from autograder.judging.comparison import Comparison, Misfit
from autograder.judging.layouts import FEWEST_GRID_POINTS, Grid, reaches
from autograder.judging.parts import Part, rescaled
from autograder.running.outcome import Outcome, Panel

NEAR = 0.01  # of the plot's height: closer than the eye can tell
JITTER = 0.04  # of its width: points may be nudged sideways so that they do not overlap
PEAK = 0.9  # a curve shows its peak once it falls to this share of it on both sides
FEWEST_ON_PEAK = 4


@dataclass(frozen=True, kw_only=True)
class FitPlot(Part):
    """The points that the solution draws, and the table's columns: a curve, then its band."""

    name: str = "plot"
    layout: Grid

    def compare(self, got: Outcome, want: Outcome, slack: Any) -> Comparison:
        right = self.layout.read(want["value"])
        bands = [right]
        with suppress(Misfit):  # a wrong band is charged to the table, and not again here
            bands.append(self.layout.align(got["value"], want["value"]).got)
        dots = [m for panel in want["panels"] for m in panel["marks"] if m["dots"]]
        points = np.array([point for m in dots for point in zip(m["x"], m["y"], strict=True)])
        near = NEAR * np.ptp(right[:, 1:])

        def absent(panel: Panel) -> Iterator[str]:
            series = list(_series(panel))

            def shows(table: np.ndarray, column: int) -> bool:
                line = table[:, [0, column]]
                return any(_traces(s, line, self.layout.span, near) for s in series)

            if not _shows_points(panel, points, near):
                yield "the data as points"
            if not shows(right, 1):
                yield "the fitted curve"
            if right.shape[1] == 4 and not any(shows(t, 2) and shows(t, 3) for t in bands):
                yield "both edges of the band"

        missing = min((list(absent(panel)) for panel in _panels(got)), key=len)
        if missing:
            advice = f"Your plot does not show {' or '.join(missing)}. Draw everything on one "
            raise Misfit("plot incomplete", f"{advice}pair of axes, from this call's arguments.")
        nothing = np.empty((0, 0))
        return Comparison(nothing, nothing, nothing, [], [])


@dataclass(frozen=True, kw_only=True)
class PeakPlot(Part):
    """The solution's longest line, times any positive factor, on any grid that shows its peak."""

    name: str = "plot"

    def compare(self, got: Outcome, want: Outcome, slack: Any) -> Comparison:
        right = _tops(max((s for panel in _panels(want) for s in _series(panel)), key=len))
        drawn = [series for panel in _panels(got) for series in _series(panel)]
        best = _nearest(drawn, right)
        if best and best.distance <= 1:
            return best
        for name, undo, advice in REDRAWINGS:
            if (undone := _nearest(map(undo, drawn), right)) and undone.distance <= 1:
                raise Misfit(name, advice)
        low, high = _summit(right)
        if drawn and _counts_positions(max(drawn, key=len), right):
            raise Misfit(
                "positions for x",
                "Your horizontal axis just counts 0, 1, 2 and so on, as when `plot` is given "
                "only heights. Give it the parameter's values first: `ax.plot(grid, heights)`.",
            )
        if best is None:
            raise Misfit(
                "peak not shown",
                "Your plot has no curve that shows the peak and falls away on both sides of it. "
                f"Draw one through many closely spaced points, from below {low:.3g} to above "
                f"{high:.3g}, and check that their heights are not all 0 or NaN.",
            )
        return best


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


def _panels(outcome: Outcome) -> list[Panel]:
    panels = [panel for panel in outcome["panels"] if panel["marks"]]
    if not panels:
        raise Misfit("no plot", "Your function drew no plot. Draw it inside the function.")
    return panels


def _series(panel: Panel) -> Iterator[np.ndarray]:
    """Each mark's vertices. Small marks, such as error bars, count together."""
    small: dict[tuple[bool, str], list[np.ndarray]] = {}
    for mark in panel["marks"]:
        vertices = np.array(list(zip(mark["x"], mark["y"], strict=False))).reshape(-1, 2)
        if len(vertices) >= FEWEST_GRID_POINTS:
            yield vertices
        else:
            for group in (mark["colour"], "any"):
                small.setdefault((mark["line"], group), []).append(vertices)
    yield from (np.concatenate(group) for group in small.values())


def _tops(vertices: np.ndarray) -> np.ndarray:
    """The vertex furthest from zero at each x, which is the curve that bars or a fill outline."""
    vertices = vertices[vertices[:, 1] != 0]  # their baseline, whose x may differ from the curve's
    ordered = vertices[np.lexsort((-np.abs(vertices[:, 1]), vertices[:, 0]))]
    return ordered[np.unique(ordered[:, 0], return_index=True)[1]]


def _traces(vertices: np.ndarray, line: np.ndarray, span: tuple[float, float], near: float) -> bool:
    """Whether a mark follows `line` across the span. A filled band follows both its edges."""
    if not reaches(vertices[:, 0], span):
        return False
    x, y = vertices[(vertices[:, 0] >= line[0, 0]) & (vertices[:, 0] <= line[-1, 0])].T
    places = np.unique(x)
    if len(places) < FEWEST_GRID_POINTS:
        return False
    half_step = np.median(np.diff(places)) / 2  # steps have their corners between the rows
    along = (x[np.abs(y - np.interp(x + shift, *line.T)) <= near] for shift in (0, half_step))
    ends = (max(span[0], places[0]) + half_step * 2, min(span[1], places[-1]) - half_step * 2)
    # Only half of a filled band's vertices lie on either edge.
    return any(len(np.unique(on)) >= 0.4 * len(places) and reaches(on, ends) for on in along)


def _shows_points(panel: Panel, points: np.ndarray, near: float) -> bool:
    dots = [p for m in panel["marks"] if m["dots"] for p in zip(m["x"], m["y"], strict=False)]
    gaps = np.abs(points[:, None] - np.array(dots).reshape(1, -1, 2))
    close = (gaps <= [JITTER * np.ptp(points[:, 0]), near]).all(axis=2)
    return bool(close.any(axis=1).all())
