from collections.abc import Callable

import numpy as np

from autograder.authoring import Exercise, Match

from .fit_positive import fit_positive
from .models import BULBS, FALLING, SD_FIRST, STEADY, case
from .profile_at import profile_at


def fixing(index: int, value: float) -> str:
    return f"profile_at(nll, start, positive, {index}, {value})"


LINE: dict[str, list] = {"start": [6.0, -0.6, 0.4], "positive": [False, False, True]}

exercise = Exercise(
    profile_at,
    points=2,
    public=[
        case(FALLING, fixing(1, -0.5), **LINE),
        case(FALLING, fixing(0, 6.8), **LINE),
        case(BULBS, fixing(1, 900.0), start=[0.7, 2000.0], positive=[True, True]),
        case(STEADY, fixing(0, 5.5), start=[5.0, 0.5], positive=[False, True]),
        case(FALLING, fixing(2, 0.7), **LINE),
    ],
    hidden=[
        case(SD_FIRST, fixing(0, 0.8), start=[0.5, 3.0, -0.5], positive=[True, False, False]),
        case(SD_FIRST, fixing(2, -0.9), start=[0.5, 3.0, -0.5], positive=[True, False, False]),
    ],
    parts=[Match(atol=0.01, rtol=1e-3)],
    digits=3,
    hints=[
        "`np.insert(rest, index, value)` returns the full array of parameters.",
        "`np.delete(start, index)` drops one entry, and works on `positive` too.",
        "`fit_positive` returns parameters. Give them to your inner function to get the NLL.",
    ],
)


def height(
    nll: Callable, start: np.ndarray, positive: np.ndarray, index: int, value: float, slip: str
) -> float | np.ndarray:
    def lowest() -> float:
        return nll(fit_positive(nll, start, positive))

    if slip == "not_fixed":
        return lowest()
    if slip == "no_refit":
        return nll(np.insert(np.delete(start, index), index, value))
    if slip == "slice":
        return nll(np.insert(np.delete(fit_positive(nll, start, positive), index), index, value))
    if slip == "rise":
        return profile_at(nll, start, positive, index, value) - lowest()
    if slip in ("appended", "prepended", "estimates_returned", "all_estimates_returned"):
        place = {"appended": len(start) - 1, "prepended": 0}.get(slip, index)
        others = np.delete(start, index), np.delete(positive, index)
        rest = fit_positive(lambda rest: nll(np.insert(rest, place, value)), *others)
        full = np.insert(rest, place, value)
        return {"estimates_returned": rest, "all_estimates_returned": full}.get(slip, nll(full))
    if slip == "value_logged" and positive[index]:
        value = np.log(value)
    index = {"always_first": 0, "always_last": len(start) - 1}.get(slip, index)
    value = start[index] if slip == "value_ignored" else value
    marked = np.zeros_like(positive) if slip == "positive_ignored" else positive
    return profile_at(nll, start, marked, index, value)


exercise.slips(
    height,
    not_fixed="This is the lowest NLL of all, so the search is still free to move the fixed "
    "parameter. Give it only the others.",
    no_refit="You leave the other parameters at their starting values. Refit them.",
    slice="This is a slice: the others stay at their overall estimates. Refit them with the "
    "parameter fixed.",
    rise="You return the rise above the overall minimum. Return the NLL itself.",
    always_first="You always fix the first parameter. Fix the one at `index`.",
    **dict.fromkeys(
        ["always_last", "appended"],
        "You always put `value` last. Put it at `index`, with `np.insert`.",
    ),
    prepended="You always put `value` first. Put it at `index`, with `np.insert`.",
    **dict.fromkeys(
        ["estimates_returned", "all_estimates_returned"],
        "You return the refitted parameters. Return the NLL at them, which is one number.",
    ),
    value_logged="You take the logarithm of `value`. `nll` takes it on the ordinary scale.",
    value_ignored="You fix the parameter at its starting value. Fix it at `value`.",
    positive_ignored="Your refit lets a marked parameter go negative. Use `fit_positive`, with "
    "the marks of the remaining parameters.",
)
