r"""# 2.7 Search for the allele's frequency

*1 point.*

Use a bounded search to find the value of $\theta$ with the highest likelihood. An answer within
0.005 passes.

Run it for $(10, 30, 20)$ and $(30, 30, 30)$, and keep all the digits for Exercise 2.8.

For example,

```python
genotype_mle(10, 30, 20)
```

returns

```text
0.417
```

Check your work with: mlelab check genotype_mle.py
"""

from scipy import optimize

from genotype_likelihood import genotype_likelihood


def genotype_mle(k: int, l: int, m: int) -> float:
    """Maximum likelihood estimate of the frequency of allele A.

    Inputs:
    - `k`, `l`, `m`: the numbers of AA, Aa and aa snails, all above zero.

    Returns:
    - One number, the estimate of theta.

    Approach:
    1. Define a function of theta alone that is lowest where
       `genotype_likelihood` is highest.
    2. Hand it to `optimize.minimize_scalar`, with bounds.
    3. Return the place where the search ended.
    """
    raise NotImplementedError  # your code goes here
