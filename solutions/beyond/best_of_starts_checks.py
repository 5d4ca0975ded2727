from collections.abc import Callable

import numpy as np
from scipy import optimize

from autograder.authoring import Exercise, Match

from .best_of_starts import best_of_starts
from .models import BULBS, case, spectrum

CALL = "nll(best_of_starts(nll, starts))"
THREE_PEAKS = spectrum([4, 9, 14, 8, 3, 5, 15, 24, 13, 4, 3, 7, 12, 6])
TWO_PEAKS = spectrum([2, 3, 11, 19, 12, 2, 1, 3, 8, 13, 7, 2])
ENDS_HIGH = spectrum([6, 13, 20, 11, 5, 6, 4, 7, 18, 31, 17, 6])

# The best start is never the one with the lowest NLL before searching.
exercise = Exercise(
    best_of_starts,
    points=2,
    public=[
        case(THREE_PEAKS, CALL, starts=[[8.0, 6, 2], [8, 4, 12], [3, 9, 7]]),
        case(TWO_PEAKS, CALL, starts=[[-9.0, 5, 6], [2, 7, 3], [5, 7, 9]]),
        case(TWO_PEAKS, CALL, starts=[[1.5, 8, 3], [6, 6, 9], [-9, 5, 6]]),
        case(TWO_PEAKS, CALL, starts=[[5.0, 7, 9], [-9, 5, 6], [6, 6, 9], [2, 7, 3]]),
        case(BULBS, CALL, starts=[[0.5, 900], [1.2, 3000]]),  # an NLL above zero
    ],
    hidden=[
        case(ENDS_HIGH, CALL, starts=[[-9.0, 4, 5], [10, 9, 2], [11, 7, 1.5], [3, 12, 9]]),
        case(ENDS_HIGH, CALL, starts=[[11.0, 8, 2], [4, 10, 9], [-9, 4, 5]]),
    ],
    parts=[Match(atol=0.01, rtol=0)],
    digits=5,
    hints=[
        "`for start in starts:` gives you one row at a time.",
        "Every comparison with `nan` is False, and `np.argmin` picks a `nan` if there is one. "
        "`np.isnan` finds them, and `np.nanargmin` passes over them.",
        "Or keep `lowest = np.inf` and the best parameters so far, and replace both whenever "
        "`fit.fun < lowest`.",
    ],
)

_searches: dict[bytes, list[optimize.OptimizeResult]] = {}  # each case has starts of its own


def choose(nll: Callable, starts: np.ndarray, slip: str) -> np.ndarray:
    if (known := starts.tobytes()) not in _searches:
        _searches[known] = [optimize.minimize(nll, row, method="Nelder-Mead") for row in starts]
    ends = np.array([fit.x for fit in _searches[known]])
    heights = np.array([fit.fun for fit in _searches[known]])
    before = np.nanargmin([nll(start) for start in starts])
    possible = np.flatnonzero(np.isfinite(heights))
    return {
        "first_only": ends[0],
        "first_possible": ends[possible[0]],
        "last_only": ends[-1],
        "last_possible": ends[possible[-1]],
        "first_skipped": ends[1 + np.nanargmin(heights[1:])],
        "last_skipped": ends[np.nanargmin(heights[:-1])],
        "columns_counted": ends[np.nanargmin(heights[: starts.shape[1]])],
        "highest": ends[np.nanargmax(heights)],
        "nan_chosen": ends[np.argmin(heights)],
        "nan_never_beaten": ends[min(range(len(ends)), key=lambda i: heights[i])],
        "start_returned": starts[np.nanargmin(heights)],
        "no_search": starts[before],
        "best_start_only": ends[before],
        "position_shifted": ends[np.argmin(heights[possible])],
        "averaged": ends[possible].mean(axis=0),
    }[slip]


exercise.slips(
    choose,
    first_only="Only the first start counts. Is your `return` indented inside the loop?",
    first_possible="You return the first search that works. Finish them all, then compare.",
    **dict.fromkeys(
        ["last_only", "last_possible"],
        "You return the last search, whichever was best. When a search beats the lowest NLL so "
        "far, store both its NLL and its parameters.",
    ),
    first_skipped="The first start is left out. Python counts from 0, so begin the loop there.",
    last_skipped="The last start is left out. `range(n)` already stops at n - 1.",
    columns_counted="You try only as many starts as there are parameters. The number of rows is "
    "`len(starts)`.",
    highest="You keep the search with the highest NLL. Lower is better.",
    nan_chosen="You pick a search that ended in NaN, as `np.argmin` does whenever there is one. "
    "Use `np.nanargmin`.",
    nan_never_beaten="When the first search ends in NaN you keep it, because nothing compares as "
    "less than NaN. Drop such searches before you compare.",
    start_returned="You return where the best search started. Return where it ended, its `.x`.",
    no_search="You compare the starts themselves. Search from each, and compare where they end.",
    best_start_only="You search only from the start with the lowest NLL, which need not lie in "
    "the deepest valley. Search from every start.",
    position_shifted="You drop the NaNs from the NLLs but not from the parameters, so the "
    "positions in the two lists no longer match.",
    averaged="You average the searches, which lands between the valleys. Keep the best one.",
)
