r"""# 1.3 How far do seeds fly?

*1 point.*

You measure the distances $x_1, \ldots, x_n$, in metres, from a plant to $n$ of its wind-blown
seeds. Treat them as independent draws from a Rayleigh distribution, whose density is

$$
f(x \mid \alpha) = \alpha x \exp\left(-\frac{\alpha x^2}{2}\right)
$$

for $x \ge 0$, and zero for negative $x$. The larger the parameter $\alpha > 0$, the closer the
seeds fall. Write the negative log-likelihood of $\alpha$.

You may leave out any added term that does not depend on $\alpha$. The example keeps every term.

For example,

```python
# Yours may all be higher, or lower, by one common amount.
x = np.array([1.2, 0.7, 2.1, 1.6, 0.9])
[rayleigh_nll(alpha, x) for alpha in (0.2, 1.0, 2.0, 5.0)]
```

returns

```text
[8.086, 3.9228, 5.312, 15.296]
```

Check your work with: mlelab check rayleigh_nll.py
"""

import numpy as np


def rayleigh_nll(alpha: float, x: np.ndarray) -> float:
    """Negative log-likelihood of `alpha` for Rayleigh distances.

    Inputs:
    - `alpha`: one positive number.
    - `x`: an array of positive distances.

    Returns:
    - One number.

    Approach:
    1. On paper, take the logarithm of the density. It has three terms.
    2. Work that out for every distance.
    3. Add the results, and change the sign.
    """
    raise NotImplementedError  # your code goes here
