r"""# 7.1 Profile intervals

*Extra credit, 2 points.*

A Wald interval is always symmetric, whatever the shape of the likelihood. A profile interval
follows that shape. For each parameter in turn, find the two values at which its profile negative
log-likelihood has risen above the minimum by half the $1 - \alpha$ quantile of the chi-squared
distribution with one degree of freedom.

Build it yourself, from `NLL_myxRicker` and SciPy's optimisers. You may solve for each bound or
read it off a grid, with steps of a tenth of a standard error or finer. With `profile=False`,
return Wald intervals at the same level, so that you can compare the two.

For example,

```python
mle = np.array([3.561247, 0.171329, 90.5119])
H = np.array([[192.6928, -3456.548, 0],
              [-3456.548, 72378.27, 0],
              [0, 0, 0.00165394]])
nll = 29.509143
CI_myxRicker2(mle, H, nll, profile=True)
```

returns

```text
          mle     lwr     upr
    a   3.561   3.197   3.972
    b  0.1713  0.1514  0.1913
shape   90.51   50.48   147.6
```

Check your work with: mlelab check CI_myxRicker2.py
"""

import numpy as np
import pandas as pd
from scipy import optimize, stats

from NLL_myxRicker import NLL_myxRicker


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
    raise NotImplementedError  # your code goes here
