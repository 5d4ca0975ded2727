r"""# 9.1 Bootstrap a rate

*2 points.*

You time the gaps between a frog's calls. If it calls at random, at a steady rate $\lambda$, the
gaps are exponential with mean $1/\lambda$, and the MLE of $\lambda$ is 1 over the mean gap. So a
refit needs no optimiser.

Find the estimate and its **parametric bootstrap percentile interval**, from 10,000 or more
simulated data sets. Your bounds will differ a little from the example's, and the check allows for
that.

For example,

```python
gaps = np.array([0.4, 2.9, 1.1, 0.2, 3.6, 0.9, 1.7, 0.6])
bootstrap_rate(gaps, 0.95)
```

returns

```text
[0.7, 0.39, 1.6]
```

Check your work with: mlelab check bootstrap_rate.py
"""

import numpy as np


def bootstrap_rate(
    gaps: np.ndarray,
    level: float,
) -> tuple[float, float, float]:
    """The MLE of an exponential rate, and its percentile interval.

    Inputs:
    - `gaps`: an array of the times between calls.
    - `level`: the confidence level, such as 0.95.

    Returns:
    - Three numbers: (estimate, lower, upper).

    Approach:
    1. Estimate the rate from `gaps`.
    2. Simulate a data set of the same size from the fitted exponential.
       NumPy's `rng.exponential` takes the mean, not the rate.
    3. Estimate the rate from it. Do this 10,000 times.
    4. Take the two quantiles that enclose the middle `level` of those rates.
    """
    raise NotImplementedError  # your code goes here
