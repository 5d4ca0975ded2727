r"""# 3.2 The rule of 2

*1 point.*

Now find the chance of detection that fits a survey best, and the range of chances that fit it
nearly as well: those whose log-likelihood is within 2 of the maximum. That range is roughly a
95% confidence interval.

Write the function for any survey with at least one detection and one miss. A grid with steps of
0.01 or finer is accurate enough, and so is an optimiser. You may use 1.92 in place of 2.

For example,

```python
rule_of_two(np.array([5, 2, 4, 6]), 10)
```

returns

```text
[0.425, 0.277, 0.582]
```

Check your work with: mlelab check rule_of_two.py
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
    raise NotImplementedError  # your code goes here
