"""Judge a plot by what it shows."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from autograder.judging.comparison import Comparison, Misfit
from autograder.judging.layouts import FEWEST_GRID_POINTS, Grid, reaches
from autograder.judging.parts import Part, rescaled
from autograder.running.outcome import Outcome, Panel

NEAR = 0.01  # of the plot's height: closer than the eye can tell
JITTER = 0.04  # of its width: points may be nudged sideways so that they do not overlap
PEAK = 0.9  # a curve shows its peak once it falls to this share of it on both sides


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
        right = max((s for panel in _panels(want) for s in _series(panel)), key=len)
        right = right[np.argsort(right[:, 0])]
        top = right[right[:, 1] >= right[:, 1].min() + PEAK * np.ptp(right[:, 1]), 0]
        curves = [_tops(s) for panel in _panels(got) for s in _series(panel)]
        wide = [c for c in curves if reaches(c[:, 0], (top.min(), top.max()))]
        inside = [c[(c[:, 0] >= right[0, 0]) & (c[:, 0] <= right[-1, 0])] for c in wide]
        found = [self._beside(c, right) for c in inside if len(c) >= FEWEST_GRID_POINTS]
        if not found:
            raise Misfit(
                "peak not shown",
                "Your plot has no curve that shows the peak and falls away on both sides of it. "
                f"Draw one through many points, from below {top.min():.3g} to above "
                f"{top.max():.3g}, with the parameter on the horizontal axis.",
            )
        return min(found, key=lambda comparison: comparison.distance)

    @staticmethod
    def _beside(curve: np.ndarray, right: np.ndarray) -> Comparison:
        want = np.interp(curve[:, 0], *right.T)[:, None]
        tolerance = np.full_like(want, NEAR * np.ptp(right[:, 1]))
        rows = [f"x = {x:.4g}" for x in curve[:, 0]]
        return Comparison(rescaled(curve[:, 1:], want), want, tolerance, rows, ["the curve"])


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
    return any(
        len(np.unique(x[np.abs(y - np.interp(x + shift, *line.T)) <= near])) >= 0.9 * len(places)
        for shift in (0, half_step)
    )


def _shows_points(panel: Panel, points: np.ndarray, near: float) -> bool:
    dots = [p for m in panel["marks"] if m["dots"] for p in zip(m["x"], m["y"], strict=False)]
    gaps = np.abs(points[:, None] - np.array(dots).reshape(1, -1, 2))
    close = (gaps <= [JITTER * np.ptp(points[:, 0]), near]).all(axis=2)
    return bool(close.any(axis=1).all())
