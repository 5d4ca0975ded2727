r"""# 11.2 Hold any parameter still

*2 points.*

Profile intervals and likelihood-ratio tests both rest on one move: fix a parameter, and refit the
rest. Write that move for any model, using `fit_positive` for the refit. Return the lowest NLL
that you reach, to within 0.01.

For example,

```python
y = np.array([6.2, 5.9, 4.6, 4.4, 4.1, 2.7, 2.9, 1.6])
x = np.arange(len(y))

def nll(params):  # a straight line with normal scatter
    intercept, slope, sd = params
    errors = y - (intercept + slope * x)
    return np.sum(np.log(sd) + (errors / sd) ** 2 / 2)

start = np.array([6.0, -0.6, 0.4])
positive = np.array([False, False, True])
profile_at(nll, start, positive, 1, -0.5)
```

returns

```text
-2.64
```

Check your work with: mlelab check profile_at.py
"""

from collections.abc import Callable

import numpy as np

from fit_positive import fit_positive


def profile_at(
    nll: Callable,
    start: np.ndarray,
    positive: np.ndarray,
    index: int,
    value: float,
) -> float:
    """The lowest NLL with one parameter fixed.

    Inputs:
    - `nll`, `start`, `positive`: as for `fit_positive`, with an entry for
      every parameter, the fixed one included. There are at least two.
    - `index`: the position of the parameter to fix, counting from 0.
    - `value`: the value to fix it at, on the ordinary scale.

    Returns:
    - One number.

    Approach:
    1. Write an inner function of the other parameters, which puts `value` in
       its place among them and calls `nll`.
    2. Take that position out of both `start` and `positive`.
    3. Fit the inner function, and return its value at the estimates.
    """

    raise NotImplementedError  # your code goes here
