r"""# 2.2 Draw the coin's likelihood

*1 point.*

Plot the likelihood against $p$, from 0 to 1, at enough values to show its shape: 100 is
plenty. Any style of plot will do, and so will any constant factor.

Look at the plots for 55, 30 and 70 heads in 100 flips. Where is each peak, and does $p = 0.5$
look plausible?

For example,

```python
plot_coin(55, 100)
```

draws a plot like the one in the book.

Check your work with: mlelab check plot_coin.py
"""

import matplotlib.pyplot as plt
import numpy as np

from coin_likelihood import coin_likelihood


def plot_coin(heads: int, flips: int) -> None:
    """Plot the likelihood of the chance of heads.

    Inputs:
    - `heads`, `flips`: the counts, as in `coin_likelihood`.

    Returns:
    - Nothing. It draws one plot.

    Approach:
    1. Make a grid of values of p.
    2. Work out `coin_likelihood` at each.
    3. Plot the likelihoods against the grid, and label the axes.
    """
    raise NotImplementedError  # your code goes here
