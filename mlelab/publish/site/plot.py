"""The plot that an exercise's example should draw."""

import io
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

from autograder.authoring.exercise import Exercise
from autograder.running.case import evaluate
from mlelab import style


def expected_plots(exercise: Exercise) -> Iterator[tuple[str, str]]:
    """Each figure as SVG, with its alt text."""
    plt.switch_backend("agg")
    plt.close("all")
    with plt.rc_context(), warnings.catch_warnings(action="ignore"):
        style.use()
        with redirect_stdout(io.StringIO()):
            evaluate(exercise.public[0], exercise.function, exercise.solution)
        for figure in map(plt.figure, plt.get_fignums()):
            figure.set_layout_engine("tight")
            panels = "; ".join(map(_described, figure.axes))
            yield style.svg(figure), f"The expected plot for {exercise.function}: {panels}."
    plt.close("all")


def _described(axes: Axes) -> str:
    left, right = axes.get_xlim()
    text = f"{axes.get_ylabel() or 'y'} against {axes.get_xlabel() or 'x'}"
    text += f" from about {left:.2g} to {right:.3g}"
    labels = axes.get_legend_handles_labels()[1]
    return text + (f", showing {', '.join(labels)}" if labels else "")
