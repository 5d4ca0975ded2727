# Synthetic: a model wrote this to show the grader. It is no student's work.
r"""# 4.1 A likelihood with a curve inside

*2 points.*

Dragonfly larvae need time to deal with each tadpole that they catch, so in a crowded tank each
tadpole is safer. In Holling's type II model, a tank stocked with $N$ tadpoles loses
$aN/(1 + ahN)$ of them on average, where $a$ is the attack rate and $h$ is the handling time.

Treat the number killed in each tank as binomial, with that mean. Write the negative
log-likelihood of $a$ and $h$ for the 16 tanks in `tanks`, constants included.

For example,

```python
binomNLL2(np.array([0.4, 0.005]))
```

returns

```text
49.5134
```

Check your work with: mlelab check binomNLL2.py
"""

import numpy as np
from scipy import stats

from mlelab import data

tanks = data.reedfrog_funcresp()  # columns: Initial, Killed


def binomNLL2(params: np.ndarray) -> float:
    """Negative log-likelihood of the Holling type II model for `tanks`.

    Inputs:
    - `params`: an array of two numbers, (a, h).

    Returns:
    - One number.

    Approach:
    1. Unpack `params` into a and h.
    2. For each tank, work out one tadpole's chance of being killed.
    3. Get the binomial log-probability of each tank's number killed.
    4. Add them, and change the sign.
    """
    a, h = params
    chance = a * tanks.Initial / (1 + a * h * tanks.Initial)
    return -np.sum(stats.binom.logpmf(tanks.Killed, tanks.Initial, chance))
