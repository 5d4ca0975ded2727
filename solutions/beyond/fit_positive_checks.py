from collections.abc import Callable

import numpy as np
from scipy import optimize

from autograder.authoring import Exercise, Match

from .fit_positive import fit_positive
from .models import BULBS, FALLING, SD_FIRST, STEADY, case, readings

CALL = "nll(fit_positive(nll, start, positive))"
UNCHANGED = "fit_positive(nll, start, positive)\nstart  # should be as it was"

exercise = Exercise(
    fit_positive,
    points=2,
    public=[
        case(FALLING, CALL, start=[5.0, 0.2, 2.0], positive=[False, False, True]),
        case(STEADY, CALL, start=[4.0, 0.5], positive=[False, True]),
        case(BULBS, CALL, start=[1.2, 1500.0], positive=[True, True]),
        case(FALLING, UNCHANGED, start=[6.0, -0.5, 0.4], positive=[False, False, True]),
    ],
    hidden=[
        case(SD_FIRST, CALL, start=[1.5, 3.0, 0.3], positive=[True, False, False]),
        case(readings([2.2, 1.4, 2.9, 1.8, 2.5]), CALL, start=[3.0, 0.4], positive=[False, True]),
    ],
    parts=[Match(atol=0.01, rtol=1e-3)],
    digits=3,
    hints=[
        "`values[positive]` picks the marked entries, and you can assign to it: "
        "`values[positive] = np.log(values[positive])`.",
        "Work on `values.copy()`. Assigning into `start` itself would change the caller's array.",
        "You need the way back twice, inside the search and on `fit.x`, so make it a function.",
    ],
)


def search(nll: Callable, start: np.ndarray, positive: np.ndarray, slip: str) -> np.ndarray:
    if slip == "no_search":
        return start
    marked = {"positive_ignored": False, "all_logged": True, "marks_reversed": ~positive}
    logged = np.asarray(marked.get(slip, positive))

    def back(x: np.ndarray) -> np.ndarray:
        return np.where(logged, np.exp(x), x)

    first = start if slip == "start_not_logged" else np.where(logged, np.log(start), start)
    if slip == "start_overwritten":
        start[:] = first
    if slip == "not_undone_inside":
        return back(optimize.minimize(nll, start, method="Nelder-Mead").x)
    found = optimize.minimize(lambda x: nll(back(x)), first, method="Nelder-Mead").x
    return {"logs_returned": found, "all_exponentiated": np.exp(found)}.get(slip, back(found))


exercise.slips(
    search,
    logs_returned="The NLL is NaN at every result of yours. That happens when the marked "
    "parameters are still logarithms: apply `np.exp` to them before you return.",
    positive_ignored="Your search lets a marked parameter go negative, which is how it gets "
    "below the lowest allowed NLL. Search over the logarithms of the marked parameters.",
    all_logged="You keep every parameter positive, so a slope cannot fall. Take logarithms only "
    "where `positive` is True.",
    marks_reversed="You take logarithms of the wrong parameters. True marks those that must stay "
    "positive.",
    start_not_logged="`start` is on the ordinary scale, but your search reads it as logarithms, "
    "and exp(1500) overflows. Take logarithms of its marked entries first.",
    not_undone_inside="You apply `np.exp` to the result, but not inside the search. `nll` must "
    "be given ordinary values at every step.",
    all_exponentiated="You apply `np.exp` to all of the result. Only the marked entries are "
    "logarithms.",
    start_overwritten="Your function changes the caller's `start`. Unlike in R, `x = start` gives "
    "the same array a second name. Work on `start.copy()`.",
    no_search="You return the starting values. The estimates are in the `.x` of the search.",
)
