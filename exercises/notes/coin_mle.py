r"""# 2.3 Search for the coin's best p

*1 point.*

Use a bounded search to find the value of $p$ with the highest likelihood. An answer within
0.005 passes.

Run it for 55, 30 and 70 heads in 100 flips, and keep all the digits for Exercise 2.4.

For example,

```python
coin_mle(55, 100)
```

returns

```text
0.55
```

Check your work with: mlelab check coin_mle.py
"""

from scipy import optimize

from coin_likelihood import coin_likelihood


def coin_mle(heads: int, flips: int) -> float:
    """Maximum likelihood estimate of the chance of heads.

    Inputs:
    - `heads`, `flips`: the counts, with at least one head and one tail.

    Returns:
    - One number, the estimate of p.

    Approach:
    1. Define a function of p alone that is lowest where `coin_likelihood`
       is highest.
    2. Hand it to `optimize.minimize_scalar`, with bounds.
    3. Return the place where the search ended.
    """
    raise NotImplementedError  # your code goes here
