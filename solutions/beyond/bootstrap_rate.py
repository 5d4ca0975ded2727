r"""# 9.1 Bootstrap a rate

You time the gaps between a frog's calls. If it calls at random, at a steady rate $\lambda$, the
gaps are exponential with mean $1/\lambda$, and the MLE of $\lambda$ is 1 over the mean gap. So a
refit needs no optimiser.

Find the estimate and its **parametric bootstrap percentile interval**, from 10,000 or more
simulated data sets. Your bounds will differ a little from the example's, and the check allows for
that.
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
    ### BEGIN SOLUTION
    rng = np.random.default_rng(1)
    simulated = rng.exponential(np.mean(gaps), size=(400_000, len(gaps)))
    rates = 1 / simulated.mean(axis=1)
    lower, upper = np.quantile(rates, [(1 - level) / 2, (1 + level) / 2])
    return float(1 / np.mean(gaps)), lower, upper
    ### END SOLUTION
