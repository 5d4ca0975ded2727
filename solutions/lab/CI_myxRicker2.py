r"""# 7.1 Profile intervals

A Wald interval is always symmetric, whatever the shape of the likelihood. A profile interval
follows that shape. For each parameter in turn, find the two values at which its profile negative
log-likelihood has risen above the minimum by half the $1 - \alpha$ quantile of the chi-squared
distribution with one degree of freedom.

Build it yourself, from `NLL_myxRicker` and SciPy's optimisers. You may solve for each bound or
read it off a grid, with steps of a tenth of a standard error or finer. With `profile=False`,
return Wald intervals at the same level, so that you can compare the two.
"""

import numpy as np
import pandas as pd
from scipy import optimize, stats

from .NLL_myxRicker import NLL_myxRicker


def CI_myxRicker2(
    mle: np.ndarray,
    H: np.ndarray,
    nll: float,
    profile: bool = True,
    alpha: float = 0.05,
) -> pd.DataFrame:
    """Profile or Wald confidence intervals for the Ricker-gamma model.

    Inputs:
    - `mle`: an array of three estimates, (a, b, shape).
    - `H`: the 3 by 3 Hessian of the negative log-likelihood at `mle`.
    - `nll`: the negative log-likelihood at `mle`.
    - `profile`: True for profile intervals, False for Wald intervals.
    - `alpha`: 1 minus the confidence level, so 0.05 for 95%.

    Returns:
    - A DataFrame with the rows `a`, `b` and `shape`, and the columns `mle`,
      `lwr` and `upr`.

    Approach:
    1. Write out your plan in words first.
    2. Make it work for one parameter at one fixed value, then for one
       bound, then for all six. The standard errors say how far to look.
    """
    ### BEGIN SOLUTION
    se = np.sqrt(np.diag(np.linalg.inv(H)))
    margin = stats.norm.ppf(1 - alpha / 2) * se
    cutoff = nll + stats.chi2.ppf(1 - alpha, df=1) / 2

    def above_cutoff(log_value: float, index: int) -> float:
        # On the log scale, every parameter stays positive.
        refit = optimize.minimize(
            lambda others: NLL_myxRicker(np.exp(np.insert(others, index, log_value))),
            np.delete(np.log(mle), index),
            method="Nelder-Mead",
            options={"fatol": 1e-7, "xatol": 1},
        )
        return refit.fun - cutoff

    def bound(index: int, side: int) -> float:
        centre, step = np.log(mle[index]), side * 1.5 * margin[index] / mle[index]
        while above_cutoff(centre + step, index) < 0:
            step *= 2
        return np.exp(optimize.brentq(above_cutoff, centre, centre + step, (index,), xtol=1e-6))

    if profile:
        lower, upper = ([bound(index, side) for index in range(3)] for side in (-1, 1))
    else:
        lower, upper = list(mle - margin), list(mle + margin)
    return pd.DataFrame({"mle": mle, "lwr": lower, "upr": upper}, index=["a", "b", "shape"])
    ### END SOLUTION
