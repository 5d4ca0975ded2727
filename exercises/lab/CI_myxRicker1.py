r"""# 6.1 Error bars from the curvature

*2 points.*

How well do 27 rabbits pin down $a$, $b$ and the shape? Near its minimum the negative
log-likelihood is roughly a bowl, and the Hessian $H$ measures how sharply that bowl curves. Its
inverse estimates the covariance matrix of the estimates.

From the estimates and the Hessian, make a table of standard errors and **95%** Wald confidence
intervals.

For example,

```python
mle = np.array([3.561247, 0.171329, 90.5119])
H = np.array([[192.6928, -3456.548, 0],
              [-3456.548, 72378.27, 0],
              [0, 0, 0.00165394]])
CI_myxRicker1(mle, H)
```

returns

```text
            mle          se       lwr       upr
    a   3.56125     0.19028   3.18831   3.93419
    b  0.171329  0.00981796  0.152086  0.190572
shape   90.5119      24.589   42.3184   138.705
```

Check your work with: mlelab check CI_myxRicker1.py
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
    raise NotImplementedError  # your code goes here
