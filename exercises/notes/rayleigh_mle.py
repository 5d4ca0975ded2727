r"""# 1.4 The best value of alpha

*1 point.*

Find the maximum likelihood estimate of $\alpha$ for the seed distances of Exercise 1.3. Derive a
formula on paper, and keep your working for Exercise 1.5.

If you have read Chapter 2 you may search instead: every estimate that is checked lies between
0.1 and 10, and an answer within 0.005 passes.

For example,

```python
rayleigh_mle(np.array([1.2, 0.7, 2.1, 1.6, 0.9]))
```

returns

```text
1.03
```

Check your work with: mlelab check rayleigh_mle.py
"""

import numpy as np


def rayleigh_mle(x: np.ndarray) -> float:
    """Maximum likelihood estimate of the Rayleigh parameter alpha.

    Inputs:
    - `x`: an array of positive distances, of any length.

    Returns:
    - One number, the estimate of alpha.

    Approach:
    1. Differentiate the log-likelihood with respect to alpha.
    2. Set the derivative to zero, solve for alpha, and code the result.
    3. Test it: `rayleigh_nll` should be higher on either side of it.
    """
    raise NotImplementedError  # your code goes here
