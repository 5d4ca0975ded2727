r"""# 10.4 Let the tanks differ

*2 points.*

In the beta-binomial model each tank draws its own probability from a beta distribution, and its
count is then binomial. That beta has mean $p$, the `risk`, and its two shape parameters are

$$
\alpha = p \theta, \qquad \beta = (1 - p) \theta.
$$

Write the negative log-likelihood of the counts, constants included. The risks arrive ready-made,
so that the one function will serve for any curve.

For example,

```python
counts = np.array([4, 2, 19])
totals = np.array([10, 20, 50])
risk = np.array([0.45, 0.35, 0.25])
betabinom_nll(counts, totals, risk, 8.0)
```

returns

```text
8.18805
```

Check your work with: mlelab check betabinom_nll.py
"""

import numpy as np
from scipy import stats


def betabinom_nll(
    killed: np.ndarray,
    stocked: np.ndarray,
    risk: np.ndarray,
    theta: float,
) -> float:
    """Negative log-likelihood of beta-binomial counts.

    Inputs:
    - `killed`, `stocked`: arrays with each tank's count and its total.
    - `risk`: an array with each tank's mean probability of being eaten.
    - `theta`: a positive number. The larger it is, the less tanks differ.

    Returns:
    - One number.

    Approach:
    1. Turn `risk` and `theta` into the beta's two shape parameters.
    2. Get each count's log-probability from `stats.betabinom`.
    3. Add them, and change the sign.
    """
    raise NotImplementedError  # your code goes here
