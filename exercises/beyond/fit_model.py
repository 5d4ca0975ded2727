r"""# 11.1 A fitter for any likelihood

*3 points.*

Join your search from Exercise 8.1 to the standard errors of Chapter 6. Given any NLL, return a
table of estimates, standard errors and **95%** intervals, all on the ordinary scale.

A free parameter gets the usual Wald interval. A positive one gets the Wald interval of its
logarithm, turned back with `np.exp`, so that it cannot reach below zero. If $s$ is the standard
error of $\log \hat\theta$, then the standard error of $\hat\theta$ is $\hat\theta s$, and the
interval runs from $\hat\theta e^{-zs}$ to $\hat\theta e^{zs}$.

No estimate in the checks lies on a boundary.

For example,

```python
y = np.array([6.2, 5.9, 4.6, 4.4, 4.1, 2.7, 2.9, 1.6])
x = np.arange(len(y))

def nll(params):  # a straight line with normal scatter
    intercept, slope, sd = params
    errors = y - (intercept + slope * x)
    return np.sum(np.log(sd) + (errors / sd) ** 2 / 2)

start = np.array([5.0, 0.2, 2.0])
positive = np.array([False, False, True])
fit_model(nll, start, positive)
```

returns

```text
  mle     se    lwr    upr
  6.3    0.2    5.9    6.7
-0.63  0.048  -0.73  -0.54
 0.31  0.078   0.19   0.51
```

Check your work with: mlelab check fit_model.py
"""

from collections.abc import Callable

import numdifftools as nd
import numpy as np
import pandas as pd
from scipy import stats

from fit_positive import fit_positive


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

    raise NotImplementedError  # your code goes here
