r"""# 11.1 A fitter for any likelihood

Join your search from Exercise 8.1 to the standard errors of Chapter 6. Given any NLL, return a
table of estimates, standard errors and **95%** intervals, all on the ordinary scale.

A free parameter gets the usual Wald interval. A positive one gets the Wald interval of its
logarithm, turned back with `np.exp`, so that it cannot reach below zero. If $s$ is the standard
error of $\log \hat\theta$, then the standard error of $\hat\theta$ is $\hat\theta s$, and the
interval runs from $\hat\theta e^{-zs}$ to $\hat\theta e^{zs}$.

No estimate in the checks lies on a boundary.
"""

from collections.abc import Callable

import numdifftools as nd
import numpy as np
import pandas as pd
from scipy import stats

from .fit_positive import fit_positive


def fit_model(
    nll: Callable,
    start: np.ndarray,
    positive: np.ndarray,
) -> pd.DataFrame:
    """Estimates, standard errors and 95% intervals for any model.

    Inputs:
    - `nll`, `start`, `positive`: as for `fit_positive`.

    Returns:
    - A DataFrame with a row for each parameter, in order, and the columns
      `mle`, `se`, `lwr` and `upr`.

    Approach:
    1. Get the estimates from `fit_positive`.
    2. Move to the search's scale, where the marked parameters are logarithms.
       Find the Hessian, standard errors and Wald intervals there.
    3. Turn the marked parameters' bounds back with `np.exp`, and multiply
       their standard errors by their estimates.
    """

    ### BEGIN SOLUTION
    def ordinary(searched: np.ndarray) -> np.ndarray:
        return np.exp(searched, where=positive, out=searched.copy())

    mle = fit_positive(nll, start, positive)
    centre = np.log(mle, where=positive, out=mle.copy())
    hessian = nd.Hessian(lambda x: nll(ordinary(x)))(centre)
    se = np.sqrt(np.diag(np.linalg.inv(hessian)))
    margin = stats.norm.ppf(0.975) * se
    bounds = {"lwr": ordinary(centre - margin), "upr": ordinary(centre + margin)}
    return pd.DataFrame({"mle": mle, "se": np.where(positive, mle * se, se), **bounds})
    ### END SOLUTION
