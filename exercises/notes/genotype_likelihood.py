r"""# 2.5 Counting genotypes

*1 point.*

A gene in a snail comes in two versions, or *alleles*, called $A$ and $a$. A share $\theta$ of
all the copies in the population are $A$. Each snail carries two copies, and if mating is random
they are independent. So a snail is $AA$ with probability $\theta^2$, $Aa$ with probability
$2\theta(1 - \theta)$, and $aa$ with probability $(1 - \theta)^2$.

You collect snails at random and find $k$ of type $AA$, $l$ of type $Aa$ and $m$ of type $aa$.
Write the likelihood of $\theta$, not its logarithm. You may leave out a factor that does not
depend on $\theta$. The example keeps the whole multinomial probability.

For example,

```python
# Yours may all be larger, or smaller, by one common factor.
[genotype_likelihood(theta, 10, 30, 20)
 for theta in (0.05, 0.3, 0.4, 0.55, 0.9)]
```

returns

```text
[9.347e-34, 0.0003931, 0.01429, 0.0002111, 1.966e-39]
```

Check your work with: mlelab check genotype_likelihood.py
"""

from scipy import stats


def genotype_likelihood(theta: float, k: int, l: int, m: int) -> float:
    """Likelihood of the frequency of allele A.

    Inputs:
    - `theta`: one number between 0 and 1, the frequency of A.
    - `k`, `l`, `m`: the numbers of AA, Aa and aa snails.

    Returns:
    - One number.

    Approach:
    1. Work out the probabilities of the three genotypes.
    2. Raise each to the number of snails that have it, and multiply. Or
       give the counts and probabilities to `stats.multinomial.pmf`.
    """
    raise NotImplementedError  # your code goes here
