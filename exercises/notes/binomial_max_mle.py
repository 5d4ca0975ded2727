r"""# 2.15 Search for the true sprouting rate

*1 point.*

Use a bounded search to find the value of $p$ with the highest likelihood. An answer within
0.005 passes.

Run it for $M = 30$, 20 and 40, with 10 trays of 50 seeds, and keep the results for Exercise 2.16.

For example,

```python
binomial_max_mle(30, 50, 10)
```

returns

```text
0.5
```

Check your work with: mlelab check binomial_max_mle.py
"""

from scipy import optimize

from binomial_max_likelihood import binomial_max_likelihood


def binomial_max_mle(M: int, N: int, n: int) -> float:
    """Maximum likelihood estimate of p, given only the best tray.

    Inputs:
    - `M`, `N`, `n`: as in `binomial_max_likelihood`, with M above 0 and
      below N.

    Returns:
    - One number, the estimate of p.

    Approach:
    1. Define a function of p alone that is lowest where
       `binomial_max_likelihood` is highest.
    2. Hand it to `optimize.minimize_scalar`, with bounds.
    3. Return the place where the search ended, and check it on your plot.
    """
    raise NotImplementedError  # your code goes here
