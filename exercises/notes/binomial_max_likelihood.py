r"""# 2.13 Only the best tray

*1 point.*

A seed merchant sows $n$ trays with $N$ seeds each. Every seed sprouts with the same chance $p$,
independently, so the counts $X_1, \ldots, X_n$ of seedlings are binomial. The catalogue reports
only the best tray, $M = \max(X_1, \ldots, X_n)$.

Find the probability that the largest count is exactly $M$, and keep your working for Exercise
2.16. As a function of $p$, this is the likelihood. Write it, not its logarithm.

You may leave out a factor that does not depend on $p$; the example leaves out nothing. If your
formula subtracts two numbers that are both nearly 1, it may give 0 where the example has a tiny
value. That passes.

For example,

```python
# Yours may all be larger, or smaller, by one common factor.
[binomial_max_likelihood(p, 30, 50, 10)
 for p in (0.1, 0.4, 0.5, 0.6, 0.9)]
```

returns

```text
[5.73e-17, 0.01945, 0.1981, 0.002434, 5.558e-77]
```

Check your work with: mlelab check binomial_max_likelihood.py
"""

from scipy import stats


def binomial_max_likelihood(p: float, M: int, N: int, n: int) -> float:
    """Likelihood of p, given only the largest of n binomial counts.

    Inputs:
    - `p`: one number between 0 and 1, the chance that a seed sprouts.
    - `M`: the number of seedlings in the best tray.
    - `N`: the number of seeds in each tray.
    - `n`: the number of trays.

    Returns:
    - One number.

    Approach:
    1. Find the chance that one tray has at most M seedlings.
    2. From that, find the chance that the best tray has at most M.
    3. Take away the chance that the best tray has at most M - 1.
    """
    raise NotImplementedError  # your code goes here
