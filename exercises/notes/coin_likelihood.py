r"""# 2.1 A bent coin

*1 point.*

You find a bent coin and flip it 100 times. It lands heads up 55 times. Suppose that the flips
are independent, and that each has the same chance $p$ of heads.

Write the likelihood of $p$, not its logarithm, for any number of heads and flips. You may leave
out a factor that does not depend on $p$. The example keeps it.

For example,

```python
# Yours may all be larger, or smaller, by one common factor.
[coin_likelihood(p, 55, 100)
 for p in (0.1, 0.4, 0.55, 0.7, 0.95)]
```

returns

```text
[5.363e-29, 0.0008291, 0.07999, 0.0005487, 1.04e-31]
```

Check your work with: mlelab check coin_likelihood.py
"""

from scipy import stats


def coin_likelihood(p: float, heads: int, flips: int) -> float:
    """Likelihood of the chance of heads.

    Inputs:
    - `p`: one number between 0 and 1, the chance of heads.
    - `heads`: how many flips landed heads up.
    - `flips`: how many flips there were in all.

    Returns:
    - One number.

    Approach:
    1. Choose the distribution that counts successes in a set number of tries.
    2. Return the probability that it gives to exactly `heads` successes.
    """
    raise NotImplementedError  # your code goes here
