r"""# 9.2 How often does Wald cover?

*2 points.*

A study counts $k$ successes in $n$ trials, estimates $\hat p = k/n$, and reports the Wald interval

$$
\hat p \pm z \sqrt{\hat p (1 - \hat p) / n}.
$$

Find the probability that this interval contains the true $p$. Simulate 10,000 or more studies, or
get the exact answer by adding up the probabilities of the counts whose intervals contain $p$.
Every study counts, even one whose interval has no width.

For example,

```python
wald_coverage(0.15, 20, 0.95)
```

returns

```text
0.819
```

Check your work with: mlelab check wald_coverage.py
"""

import numpy as np
from scipy import stats


def wald_coverage(p: float, n: int, level: float) -> float:
    """The coverage of the Wald interval for a binomial probability.

    Inputs:
    - `p`: the true probability of success.
    - `n`: the number of trials in one study.
    - `level`: the confidence level that the interval claims, such as 0.95.

    Returns:
    - One number between 0 and 1.

    Approach:
    1. Draw a count of successes for each study, using the true `p`.
    2. Make each study's interval from its own count alone.
    3. Find the share of the intervals that contain `p`.
    """
    raise NotImplementedError  # your code goes here
