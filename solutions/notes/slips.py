"""Cases, tolerances and mistakes that several of these problems share."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from scipy import optimize

from autograder.authoring import Exercise, Match

Likelihood = Callable[..., Any]

# Admits a grid of 0.01. The nearest mistakes move an estimate by 0.02.
ESTIMATE = Match(atol=0.0055)
LIKELIHOOD = Match(any_factor=True)
HEIGHT = (
    "This is the height of the curve at its best point. The estimate is where that point lies: "
    "a search's `.x`, not its `.fun`."
)
STUCK = (
    "You return 0.5 for data that favour other values. If that is where your search starts, it "
    "never moved: the likelihood is so tiny that it looked flat. Use `optimize.minimize_scalar` "
    "with bounds, on the negative log-likelihood."
)
SCALES: dict[str, Callable[[Any], Any]] = {
    "likelihood": lambda value: value,
    "negative likelihood": np.negative,
    "log-likelihood": np.log,
    "negative log-likelihood": lambda value: -np.log(value),
}
LOG_SCALES = ("log-likelihood", "negative log-likelihood")
CHANCES = np.linspace(0, 1, 161)


def curve(call: str, values: tuple[float, ...]) -> str:
    """A case that evaluates `call` at several values of its first argument."""
    parameter = call.partition("(")[2].partition(",")[0]
    return f"""
        # Yours may all be larger, or smaller, by one common factor.
        [{call}
         for {parameter} in {values}]"""


def add_scale_mistakes(exercise: Exercise, *forms: Likelihood) -> None:
    """`forms` are the right likelihood with each constant factor that students tend to use."""

    def changed(*args: float, form: Likelihood, scale: str) -> float:
        return SCALES[scale](form(*args))

    for name in LOG_SCALES:
        advice = f"This is the {name}. Return the likelihood itself, with no logarithm."
        for form in forms:
            exercise.mistake(advice, name)(partial(changed, form=form, scale=name))
    exercise.mistake(
        "This is minus the likelihood. Change the sign only when you hand it to a search.",
        "minus the likelihood",
    )(partial(changed, form=forms[0], scale="negative likelihood"))
    exercise.mistake(
        "Your result does not change with the first argument. Score the value that you are "
        "given; do not replace it with a fixed number or an estimate.",
        "parameter ignored",
    )(lambda *args: 1)


def lowest(function: Likelihood, low: float = 0, high: float = 1) -> float:
    return optimize.minimize_scalar(function, bounds=(low, high), method="bounded").x


def add_search_mistakes(exercise: Exercise, *forms: Likelihood) -> None:
    """The ways of spoiling a search for a probability. `forms` must take arrays."""

    def worst(*data: int, margin: float, scale: str) -> float:
        return lowest(lambda p: SCALES[scale](forms[0](p, *data)), margin, 1 - margin)

    def flattened(*data: int, form: Likelihood, margin: float) -> float:
        return lowest(lambda p: 1 - form(p, *data), margin, 1 - margin)

    def height(*data: int, form: Likelihood, scale: str) -> float:
        return SCALES[scale](form(np.linspace(0, 1, 1001), *data).max())

    # Which end a search runs to depends on its bounds, and on whether it sees the logarithm.
    for margin, scale in product((0, 0.01), ("likelihood", "log-likelihood")):
        exercise.mistake(
            "Your search ran to the end of its range, where the likelihood is lowest. SciPy "
            "minimises, so hand it minus the likelihood, or minus its logarithm.",
            "likelihood minimised",
        )(partial(worst, margin=margin, scale=scale))
    for form, margin in product(forms[1:], (0, 0.01)):
        exercise.mistake(
            "Your search fails where the likelihood is tiniest, as when you minimise 1 minus it: "
            "that rounds to exactly 1, which is flat. Minimise the negative log-likelihood.",
            "one minus the likelihood",
        )(partial(flattened, form=form, margin=margin))
    # Without its constant a likelihood is about 0, which is the next mistake.
    for form, scale in [*product(forms[:1], SCALES), *product(forms[1:], LOG_SCALES)]:
        exercise.mistake(HEIGHT, "height for estimate")(partial(height, form=form, scale=scale))
    exercise.mistake(
        "You return about 0 whatever the data. That may be the likelihood's tiny height, a "
        "search's `.fun`, where you need its `.x`. Or you chose the lowest likelihood.",
        "about zero",
    )(lambda *data: 0)
    exercise.mistake(STUCK, "search never moved")(lambda *data: 0.5)


def add_plot_mistakes(
    exercise: Exercise,
    likelihood: Likelihood,
    example: tuple[int, ...],
    grid_for: Callable[..., np.ndarray] = lambda *data: CHANCES,
    **slips: str,
) -> None:
    """`likelihood` takes an array, then the data, then `slip=`."""

    def draw(*data: int, slip: str) -> None:
        shown = example if slip == "arguments_ignored" else data
        grid = grid_for(*shown)
        Figure().add_subplot().plot(grid, likelihood(grid, *shown, slip=slip))

    exercise.slips(
        draw,
        arguments_ignored="You draw the example's curve whatever the data. Pass this function's "
        "own arguments on to the likelihood.",
        **slips,
    )


def plot_hints(function: str, grid: str) -> list[str]:
    return [
        f"Make the values for the horizontal axis first: {grid}.",
        f"Call `{function}` once for each value, in a loop, and collect the results in a list.",
        "`fig, ax = plt.subplots()` makes the axes, and `ax.plot(values, results)` draws the "
        "curve. Both lines belong inside your function.",
    ]


def search_hints(function: str, arguments: str) -> list[str]:
    return [
        "`optimize.minimize_scalar` looks for the lowest point of a function of one number. The "
        "highest likelihood is the lowest point of minus the likelihood, or of minus its log.",
        f"Inside your function, define a small one that returns `-{function}({arguments})` and "
        "takes only the first of those arguments.",
        'Pass the small function by name, with `bounds=(0, 1)` and `method="bounded"`. The '
        "estimate is the `.x` of the result.",
    ]
