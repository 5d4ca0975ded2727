"""Record what a function draws, however it draws it and whether or not it shows it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib._pylab_helpers import Gcf
from matplotlib.axes import Axes
from matplotlib.category import StrCategoryLocator
from matplotlib.collections import Collection, LineCollection, PathCollection
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.ticker import FixedLocator

from autograder.running.outcome import Mark, Panel

MOST_MARKS, MOST_VERTICES = 1500, 2500
# These block, write files or cost a rendering, and change nothing that is judged.
SKIPPED = [(plt, "show"), (plt, "pause"), (plt, "savefig"), (plt, "draw")]
SKIPPED += [(Figure, "show"), (Figure, "savefig"), (Figure, "tight_layout")]  # type: ignore[list-item]


@contextmanager
def recording() -> Iterator[list[Panel]]:
    """Yield a list that holds the panels once the block ends. Open figures are left alone."""
    drawn: dict[Axes, list[Any]] = {}

    def noting(add: Callable[..., Any]) -> Callable[..., Any]:
        def note(axes: Axes, artist: Any, *args: Any, **kwargs: Any) -> Any:
            drawn.setdefault(axes, []).append(artist)
            return add(axes, artist, *args, **kwargs)

        return note

    panels: list[Panel] = []
    open_figures = Gcf.figs.copy()
    Gcf.figs.clear()
    try:
        with ExitStack() as stack:
            for name in ("add_line", "add_collection", "add_patch"):
                _replace(stack, Axes, name, noting(getattr(Axes, name)))
            for owner, name in SKIPPED:
                _replace(stack, owner, name, lambda *args, **kwargs: None)
            yield panels
        panels.extend(_panel(axes, artists) for axes, artists in drawn.items())
    finally:
        for manager in Gcf.figs.values():
            manager.destroy()
        Gcf.figs.clear()
        Gcf.figs.update(open_figures)


def _replace(stack: ExitStack, owner: Any, name: str, substitute: Any) -> None:
    stack.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, substitute)


def _panel(axes: Axes, artists: list[Any]) -> Panel:
    marks = [mark for artist in artists[:MOST_MARKS] for mark in _marks(artist, axes)]
    marks = [mark for mark in marks if mark["x"]][:MOST_MARKS]
    if labels := _categories(axes):
        for mark in marks:
            mark["x"] = np.interp(mark["x"], range(len(labels)), labels).tolist()
    return Panel(xlabel=axes.get_xlabel()[:80], ylabel=axes.get_ylabel()[:80], marks=marks)


def _categories(axes: Axes) -> list[float]:
    """The numbers written under positions 0, 1, 2, ..., which is how pandas draws bars."""
    locator, formatter = axes.xaxis.get_major_locator(), axes.xaxis.get_major_formatter()
    if isinstance(locator, FixedLocator | StrCategoryLocator):
        places = list(locator())
        with suppress(ValueError):
            labels = [float(label) for label in formatter.format_ticks(places)]
            if places == list(range(len(places))) and labels != places:
                return labels
    return []


def _marks(artist: Any, axes: Axes) -> Iterator[Mark]:
    if isinstance(artist, PathCollection):
        yield _mark(artist.get_offsets(), artist.get_facecolor(), dots=True)
    elif not artist.get_transform().contains_branch(axes.transData):
        return  # a guide such as axvline, which has no place in the data
    elif isinstance(artist, Line2D):
        yield _mark(
            artist.get_xydata(),
            [artist.get_color()],
            line=artist.get_linestyle() != "None",
            dots=str(artist.get_marker()).lower() not in ("none", "", " "),
        )
    elif isinstance(artist, LineCollection):
        segments = artist.get_segments()  # thinned, if they would crowd out the other marks
        for segment in segments[:: 1 + 2 * len(segments) // MOST_MARKS]:
            yield _mark(segment, artist.get_edgecolor(), line=True)
    elif isinstance(artist, Collection):
        for path in artist.get_paths():
            yield _mark(path.vertices, artist.get_facecolor(), fill=True)
    elif isinstance(artist, Rectangle):  # a bar stands for the range up its middle
        x, y = artist.get_x() + artist.get_width() / 2, artist.get_y()
        yield _mark([(x, y), (x, y + artist.get_height())], [artist.get_facecolor()], line=True)
    elif isinstance(artist, Patch):
        vertices = artist.get_patch_transform().transform(artist.get_path().vertices)
        yield _mark(vertices, [artist.get_facecolor()], fill=True)


def _mark(
    vertices: Any, colours: Any, line: bool = False, dots: bool = False, fill: bool = False
) -> Mark:
    points: np.ndarray = np.ma.filled(np.ma.asarray(vertices, dtype=float), np.nan).reshape(-1, 2)
    points = points[np.isfinite(points).all(axis=1)]
    if len(points) > MOST_VERTICES:
        points = points[np.linspace(0, len(points) - 1, MOST_VERTICES).astype(int)]
    x, y = points.T.tolist()
    colour = to_hex(colours[0]) if len(colours) else "#000000"
    return Mark(line=line, dots=dots, fill=fill, colour=colour, x=x, y=y)
