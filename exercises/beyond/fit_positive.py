r"""# 8.1 Keep parameters positive

*2 points.*

Most models mix parameters that must be positive, such as a standard deviation, with others that
may have either sign, such as a slope. Write a search for *any* negative log-likelihood that never
lets the first kind go below zero, and leaves the second kind free. Leave `start` as it was:
your caller may need it again.

You are judged by the NLL at the parameters that you return. It must come within 0.01 of the lowest
that is allowed, even when that lies at a boundary, with a parameter all but zero.

For example,

```python
y = np.array([6.2, 5.9, 4.6, 4.4, 4.1, 2.7, 2.9, 1.6])
x = np.arange(len(y))

def nll(params):  # a straight line with normal scatter
    intercept, slope, sd = params
    errors = y - (intercept + slope * x)
    return np.sum(np.log(sd) + (errors / sd) ** 2 / 2)

start = np.array([5.0, 0.2, 2.0])
positive = np.array([False, False, True])
nll(fit_positive(nll, start, positive))
```

returns

```text
-5.35
```

Check your work with: mlelab check fit_positive.py
"""

from collections.abc import Callable

import numpy as np
from scipy import optimize


def fit_positive(
    nll: Callable,
    start: np.ndarray,
    positive: np.ndarray,
) -> np.ndarray:
    """Minimise `nll`, keeping the marked parameters positive.

    Inputs:
    - `nll`: a function of one array of parameters, on their ordinary scale.
    - `start`: an array of starting values, on the ordinary scale.
    - `positive`: an array of True or False, one for each parameter.

    Returns:
    - An array of the estimates, on the ordinary scale.

    Approach:
    1. Copy `start`, and replace the marked entries by their logarithms.
    2. Write an inner function that undoes this on a copy of its argument.
    3. Minimise `nll` of the undone values, with Nelder-Mead.
    4. Undo the logarithms in the result too.
    """

    raise NotImplementedError  # your code goes here
