"""What a recorded plot shows, as arrays of vertices."""

from collections.abc import Iterator

import numpy as np

from autograder.judging.comparison import Misfit
from autograder.judging.layouts import FEWEST_GRID_POINTS
from autograder.running.outcome import Mark, Outcome, Panel

NEAR = 0.01  # of the plot's height: closer than the eye can tell
SHORTFALL = 0.02  # of its width


def drawn_panels(outcome: Outcome) -> list[Panel]:
    panels = [panel for panel in outcome["panels"] if panel["marks"]]
    if outcome["panels"] and not panels:
        advice = "Your plot has no points. Print what you give it: empty lists draw nothing, and "
        raise Misfit("no points", f"{advice}nor do values that are NaN or infinite.")
    if not panels:
        raise Misfit("no plot", "Your function drew no plot. Draw it inside the function.")
    if all(len(m["x"]) == 1 and not m["dots"] for panel in panels for m in panel["marks"]):
        advice = "Your plot is blank, because a line through one point is invisible. Collect "
        advice += "all the points, check that they are not NaN, and call `plot` once."
        raise Misfit("blank plot", advice)
    return panels


def series_in(panel: Panel) -> Iterator[np.ndarray]:
    """Each mark's vertices. Small marks, such as error bars, count together."""
    small: dict[tuple[bool, str], list[np.ndarray]] = {}
    for mark in panel["marks"]:
        vertices = vertices_of(mark)
        if len(vertices) >= FEWEST_GRID_POINTS:
            yield vertices
        else:
            for group in (mark["colour"], "any"):
                small.setdefault((mark["line"], group), []).append(vertices)
    yield from (np.concatenate(group) for group in small.values())


def vertices_of(mark: Mark) -> np.ndarray:
    return np.column_stack([mark["x"], mark["y"]])


def reaches(x: np.ndarray, span: tuple[float, float]) -> bool:
    """Whether a curve goes to both ends of a span, as far as the eye can tell."""
    margin = SHORTFALL * (span[1] - span[0])
    return len(x) > 0 and x.min() <= span[0] + margin and x.max() >= span[1] - margin
