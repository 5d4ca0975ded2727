r"""# 10.3 Residuals for counts

*2 points.*

A count $y$ takes up a whole step of its fitted cumulative distribution $F$, from $F(y - 1)$ to
$F(y)$. Its randomised quantile residual picks the point a share $u$ of the way up that step, and
turns it into a standard normal quantile.

Write this for any distribution of counts. The random shares are passed in, so that the result can
be repeated: use them, and draw none of your own. (Going down from the top is just as good.)

For example,

```python
from scipy import stats

model = stats.poisson([1.5, 2, 4, 6])
counts = np.array([2, 0, 9, 5])
u = np.array([0.3, 0.8, 0.6, 0.1])
quantile_residuals(counts, model, u)
```

returns

```text
[0.3402, -1.236, 2.214, -0.5212]
```

Check your work with: mlelab check quantile_residuals.py
"""

from typing import Any

import numpy as np
from scipy import stats


def quantile_residuals(
    counts: np.ndarray,
    model: Any,
    u: np.ndarray,
) -> np.ndarray:
    """Randomised quantile residuals.

    Inputs:
    - `counts`: an array of observed counts.
    - `model`: a SciPy distribution with its fitted parameters filled in, such
      as `stats.poisson(means)`. `model.cdf(counts)` gives F for each count.
    - `u`: an array of random numbers between 0 and 1, one for each count.

    Returns:
    - An array with a residual for each count, in the same order.

    Approach:
    1. Find the bottom and the top of each count's step.
    2. Go a share `u` of the way from the bottom to the top.
    3. Return the standard normal quantiles of those probabilities.
    """
    raise NotImplementedError  # your code goes here
