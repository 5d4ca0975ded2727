"""A plot of data with a fitted curve and its band."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from autograder.judging.comparison import Comparison, Misfit
from autograder.judging.layouts import FEWEST_GRID_POINTS, Grid
from autograder.judging.parts import Part
from autograder.judging.plots.series import NEAR, drawn_panels, reaches, series_in, vertices_of
from autograder.running.outcome import Mark, Outcome, Panel

JITTER = 0.04  # of the plot's width: points may be nudged sideways so that they do not overlap

ADVICE = {
    "separate plots": "The points, curve and band are on separate axes. Make one with "
    "`fig, ax = plt.subplots()` and draw them all on it; pandas needs `ax=ax`.",
    "no points": "Your plot does not show the data as points. Add them with `scatter`.",
    "points joined": "Your data are joined by a line. Draw them as points: `scatter`, or `plot` "
    "with the format 'o'.",
    "axes exchanged": "Your data points have their axes exchanged. `scatter(x, y)` takes the "
    "horizontal variable first.",
    "other points": "The points on your plot are not this call's data. Draw the data that the "
    "statement names: if they are an argument, use that, not a table from elsewhere.",
    "extra points": "Your plot has many points besides the data that the statement names. Are you "
    "drawing the whole table, instead of the rows that were chosen from it?",
    "no curve": "Your plot does not show the fitted curve across the data. Draw the table's "
    "second column against its first.",
    "positions for x": "Your curve is drawn against 0, 1, 2 and so on, as when `plot` is given "
    "only heights. Give it x first: `plot(x, heights)`.",
    "no band": "Your plot does not show both edges of the band. Draw it with "
    "`fill_between(x, lower, upper)`, or as two lines.",
    "band misdrawn": "The band on your plot is not the one in your table. `fill_between` needs "
    "both bounds; `errorbar` needs their distances from the curve, not the bounds themselves.",
}


@dataclass(frozen=True, kw_only=True)
class FitPlot(Part):
    """The points that the solution draws, and the table's columns: a curve, then its band."""

    draws = True
    name: str = "plot"
    layout: Grid

    def compare(self, got: Outcome, want: Outcome, slack: Any) -> Comparison:
        tables = [self.layout.read(want["value"])]
        with suppress(Misfit):  # a wrong band is charged to the table, and not again here
            tables.append(self.layout.align(got["value"], want["value"]).got)
        points = _dots([mark for panel in want["panels"] for mark in panel["marks"]])
        wanted = _Wanted(points, tables, self.layout.span, NEAR * np.ptp(tables[0][:, 1:]))
        panels = drawn_panels(got)
        if faults := min((list(wanted.faults(panel)) for panel in panels), key=len):
            marks = [mark for panel in panels for mark in panel["marks"]]
            together = list(wanted.faults(Panel(xlabel="", ylabel="", marks=marks)))
            faults = together or ["separate plots"]
            raise Misfit(faults[0], " ".join(ADVICE[fault] for fault in faults))
        nothing = np.empty((0, 0))
        return Comparison(nothing, nothing, nothing, [], [])


@dataclass(frozen=True)
class _Wanted:
    points: np.ndarray
    tables: list[np.ndarray]  # the solution's, then the student's
    span: tuple[float, float]
    near: float

    def faults(self, panel: Panel) -> Iterator[str]:
        series, right = list(series_in(panel)), self.tables[0]

        def shows(table: np.ndarray, column: int) -> bool:
            return any(self._traces(vertices, table[:, [0, column]]) for vertices in series)

        yield from self._point_faults(panel["marks"])
        if not shows(right, 1):
            counts = any(np.array_equal(s[:, 0], np.arange(len(s))) for s in series)
            yield "positions for x" if counts else "no curve"
        if right.shape[1] == 4 and not any(shows(t, 2) and shows(t, 3) for t in self.tables):
            strokes = sum(mark["line"] + 2 * mark["fill"] for mark in panel["marks"])
            yield "band misdrawn" if strokes > 2 else "no band"

    def _point_faults(self, marks: list[Mark]) -> Iterator[str]:
        dots = _dots(marks)
        if self._among(dots):
            holders = [m for m in marks if m["dots"] and self._among(vertices_of(m))]
            if holders and all(len(m["x"]) > 2 * len(self.points) for m in holders):
                yield "extra points"
        elif self._among(np.fliplr(dots)):
            yield "axes exchanged"
        elif any(mark["line"] and self._among(vertices_of(mark)) for mark in marks):
            yield "points joined"
        else:
            yield "other points" if len(dots) else "no points"

    def _among(self, vertices: np.ndarray) -> bool:
        limits = [JITTER * np.ptp(self.points[:, 0]), self.near]
        close = (np.abs(self.points[:, None] - vertices) <= limits).all(axis=2)
        return bool(close.any(axis=1).all())

    def _traces(self, vertices: np.ndarray, line: np.ndarray) -> bool:
        """Whether a mark follows `line` across the span. A filled band follows both its edges."""
        if not reaches(vertices[:, 0], self.span):
            return False
        x, y = vertices[(vertices[:, 0] >= line[0, 0]) & (vertices[:, 0] <= line[-1, 0])].T
        places = np.unique(x)
        if len(places) < FEWEST_GRID_POINTS:
            return False
        step = np.median(np.diff(places))
        ends = (max(self.span[0], places[0]) + step, min(self.span[1], places[-1]) - step)
        for shift in (0, step / 2):  # steps have their corners between the rows
            on = x[np.abs(y - np.interp(x + shift, *line.T)) <= self.near]
            # Only half of a filled band's vertices lie on either edge.
            if len(np.unique(on)) >= 0.4 * len(places) and reaches(on, ends):
                return True
        return False


def _dots(marks: list[Mark]) -> np.ndarray:
    return np.concatenate([np.empty((0, 2)), *(vertices_of(m) for m in marks if m["dots"])])
