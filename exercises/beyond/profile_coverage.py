r"""# 9.3 How often does the likelihood cover?

*2 points.*

Repeat Exercise 9.2 for the profile interval, which with one parameter is every value whose NLL is
within the cutoff of the minimum. The cutoff is half the `level` quantile of the chi-squared
distribution with one degree of freedom.

You do not need the interval's ends to tell whether it contains $p$. Simulate 10,000 or more
studies, or add up exact probabilities. Take care over studies with no successes or no failures:
their estimate is 0 or 1, and their lowest NLL is 0.

For example,

```python
profile_coverage(0.15, 20, 0.95)
```

returns

```text
0.939
```

Check your work with: mlelab check profile_coverage.py
"""

import numpy as np
from scipy import stats


def profile_coverage(p: float, n: int, level: float) -> float:
    """The coverage of the profile interval for a binomial probability.

    Inputs:
    - `p`: the true probability of success.
    - `n`: the number of trials in one study.
    - `level`: the confidence level that the interval claims, such as 0.95.

    Returns:
    - One number between 0 and 1.

    Approach:
    1. Draw a count of successes for each study, using the true `p`.
    2. For each, find the NLL at the true `p` and at the study's estimate.
    3. Find the share of studies in which the difference is within the cutoff.
    """
    raise NotImplementedError  # your code goes here
