r"""# 8.1 Keep parameters positive

Most models mix parameters that must be positive, such as a standard deviation, with others that
may have either sign, such as a slope. Write a search for *any* negative log-likelihood that never
lets the first kind go below zero, and leaves the second kind free. Leave `start` as it was:
your caller may need it again.

You are judged by the NLL at the parameters that you return. It must come within 0.01 of the lowest
that is allowed, even when that lies at a boundary, with a parameter all but zero.
"""

from collections.abc import Callable

import numpy as np
from scipy import optimize


def fit_positive(
    nll: Callable,
    start: np.ndarray,
    positive: np.ndarray,
) -> np.ndarray:
    """Minimise `nll`, keeping the marked parameters positive.

    Inputs:
    - `nll`: a function of one array of parameters, on their ordinary scale.
    - `start`: an array of starting values, on the ordinary scale.
    - `positive`: an array of True or False, one for each parameter.

    Returns:
    - An array of the estimates, on the ordinary scale.

    Approach:
    1. Copy `start`, and replace the marked entries by their logarithms.
    2. Write an inner function that undoes this on a copy of its argument.
    3. Minimise `nll` of the undone values, with Nelder-Mead.
    4. Undo the logarithms in the result too.
    """

    ### BEGIN SOLUTION
    def ordinary(searched: np.ndarray) -> np.ndarray:
        params = searched.copy()
        params[positive] = np.exp(params[positive])
        return params

    first = np.array(start, dtype=float)
    first[positive] = np.log(first[positive])
    fit = optimize.minimize(lambda x: nll(ordinary(x)), first, method="Nelder-Mead")
    return ordinary(fit.x)
    ### END SOLUTION
