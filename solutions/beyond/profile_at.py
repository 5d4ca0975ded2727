r"""# 11.2 Hold any parameter still

Profile intervals and likelihood-ratio tests both rest on one move: fix a parameter, and refit the
rest. Write that move for any model, using `fit_positive` for the refit. Return the lowest NLL
that you reach, to within 0.01.
"""

from collections.abc import Callable

import numpy as np

from .fit_positive import fit_positive


def profile_at(
    nll: Callable,
    start: np.ndarray,
    positive: np.ndarray,
    index: int,
    value: float,
) -> float:
    """The lowest NLL with one parameter fixed.

    Inputs:
    - `nll`, `start`, `positive`: as for `fit_positive`, with an entry for
      every parameter, the fixed one included. There are at least two.
    - `index`: the position of the parameter to fix, counting from 0.
    - `value`: the value to fix it at, on the ordinary scale.

    Returns:
    - One number.

    Approach:
    1. Write an inner function of the other parameters, which puts `value` in
       its place among them and calls `nll`.
    2. Take that position out of both `start` and `positive`.
    3. Fit the inner function, and return its value at the estimates.
    """

    ### BEGIN SOLUTION
    def nll_of_rest(rest: np.ndarray) -> float:
        return nll(np.insert(rest, index, value))

    best = fit_positive(nll_of_rest, np.delete(start, index), np.delete(positive, index))
    return float(nll_of_rest(best))
    ### END SOLUTION
