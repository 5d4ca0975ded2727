r"""# 8.3 Has it reached the bottom?

*2 points.*

Write a check that does not rely on the optimiser's own opinion. At the point `params`, let $g$ be
the gradient of the NLL and $H$ its Hessian. If every eigenvalue of $H$ is positive, the NLL is
locally a bowl, whose bottom lies lower by

$$
\frac{1}{2} g^{\mathsf{T}} H^{-1} g.
$$

Return that drop. If any eigenvalue is zero or negative, there is no such bowl: return `np.inf`.

For example,

```python
y = np.array([6.2, 5.9, 4.6, 4.4, 4.1, 2.7, 2.9, 1.6])
x = np.arange(len(y))

def nll(params):  # a straight line with normal scatter
    intercept, slope, sd = params
    errors = y - (intercept + slope * x)
    return np.sum(np.log(sd) + (errors / sd) ** 2 / 2)

params = np.array([6.35, -0.66, 0.3])
remaining_drop(nll, params)
```

returns

```text
0.172
```

Check your work with: mlelab check remaining_drop.py
"""

from collections.abc import Callable

import numdifftools as nd
import numpy as np


def remaining_drop(nll: Callable, params: np.ndarray) -> float:
    """How much lower the NLL should go, judging by its slope and curvature.

    Inputs:
    - `nll`: a function of one array of parameters.
    - `params`: an array of two or more parameters, where a search stopped.

    Returns:
    - One number: the drop, or `np.inf` if the NLL is not a bowl here.

    Approach:
    1. Get the gradient and the Hessian at `params`.
    2. Look at the Hessian's smallest eigenvalue.
    3. If that is positive, work out the formula with matrix products.
    """
    raise NotImplementedError  # your code goes here
