r"""# 6.1 Error bars from the curvature

How well do 27 rabbits pin down $a$, $b$ and the shape? Near its minimum the negative
log-likelihood is roughly a bowl, and the Hessian $H$ measures how sharply that bowl curves. Its
inverse estimates the covariance matrix of the estimates.

From the estimates and the Hessian, make a table of standard errors and **95%** Wald confidence
intervals.
"""

import numpy as np
import pandas as pd
from scipy import stats


def CI_myxRicker1(mle: np.ndarray, H: np.ndarray) -> pd.DataFrame:
    """Standard errors and 95% Wald intervals for the Ricker-gamma model.

    Inputs:
    - `mle`: an array of three estimates, (a, b, shape).
    - `H`: the 3 by 3 Hessian of the negative log-likelihood at `mle`.

    Returns:
    - A DataFrame with a row each for a, b and shape, in that order, and the
      columns `mle`, `se`, `lwr` and `upr`.

    Approach:
    1. Invert the matrix `H` to get the covariance matrix.
    2. Its diagonal holds variances; turn them into standard errors.
    3. Multiply by the normal quantile that leaves 2.5% above it.
    4. Go that far below and above each estimate.
    """
    ### BEGIN SOLUTION
    se = np.sqrt(np.diag(np.linalg.inv(H)))
    margin = stats.norm.ppf(0.975) * se
    columns = {"mle": mle, "se": se, "lwr": mle - margin, "upr": mle + margin}
    return pd.DataFrame(columns, index=["a", "b", "shape"])
    ### END SOLUTION
