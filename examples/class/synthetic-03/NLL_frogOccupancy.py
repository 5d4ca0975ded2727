# Synthetic: a model wrote this to show the grader. It is no student's work.
r"""# 3.1 Listening for frogs

*1 point.*

A rare frog lives in three ponds. You go to each pond on 10 nights and listen for five minutes.
You hear it on 3 nights at the first pond, on 2 at the second and on 6 at the third. The frogs
never leave, so a silent night means that you missed them.

Suppose that on every night, at every pond, you have the same chance $p$ of hearing a call.
Write the negative log-likelihood of $p$ for these three counts, constants included. Do not
search for the best $p$ yet.

For example,

```python
NLL_frogOccupancy(0.5)
```

returns

```text
6.85315
```

Check your work with: mlelab check NLL_frogOccupancy.py
"""

import numpy as np
from scipy import stats


def NLL_frogOccupancy(p: float) -> float:
    """Negative log-likelihood of 3, 2 and 6 detections in 10 visits each.

    Inputs:
    - `p`: the chance of hearing a frog on one visit, between 0 and 1.

    Returns:
    - One number.

    Approach:
    1. Choose the distribution that counts successes in a set number of tries.
    2. Get the log-probability of each pond's count.
    3. Add the three, and change the sign.
    """
    counts = [3, 2, 6]
    return sum(stats.binom.logpmf(count, 10, p) for count in counts)
