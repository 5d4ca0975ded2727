"""# 3.2 The rule of 2

Now find the chance of detection that fits a survey best, and the range of chances that fit it
nearly as well: those whose log-likelihood is within 2 of the maximum. That range is roughly a
95% confidence interval.

Write the function for any survey with at least one detection and one miss. A grid with steps of
0.01 or finer is accurate enough, and so is an optimiser. You may use 1.92 in place of 2.
"""

import numpy as np
from scipy import stats


def rule_of_two(
    detections: np.ndarray,
    visits: int,
) -> tuple[float, float, float]:
    """Maximum likelihood estimate of the detection chance, with its interval.

    Inputs:
    - `detections`: an array with the number of detections at each site.
    - `visits`: how many times each site was visited.

    Returns:
    - Three numbers: (estimate, lower, upper).

    Approach:
    1. Make a fine grid of chances, from just above 0 to just below 1.
    2. Work out the log-likelihood of `detections` at each one.
    3. The estimate is the chance with the highest log-likelihood.
    4. Keep the chances within 2 of that; the ends are the bounds.
    """
    ### BEGIN SOLUTION
    chances = np.linspace(0, 1, 10_001)[1:-1]
    log_likelihood = stats.binom.logpmf(detections, visits, chances[:, None]).sum(axis=1)
    plausible = chances[log_likelihood >= log_likelihood.max() - 2]
    return float(chances[log_likelihood.argmax()]), float(plausible[0]), float(plausible[-1])
    ### END SOLUTION
