"""# 2.3 Search for the coin's best p

Use a bounded search to find the value of $p$ with the highest likelihood. An answer within
0.005 passes.

Run it for 55, 30 and 70 heads in 100 flips, and keep all the digits for Exercise 2.4.
"""

from scipy import optimize

from .coin_likelihood import coin_likelihood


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
    ### BEGIN SOLUTION
    fit = optimize.minimize_scalar(
        lambda p: -coin_likelihood(p, heads, flips), bounds=(0, 1), method="bounded"
    )
    return float(fit.x)
    ### END SOLUTION
