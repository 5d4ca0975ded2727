r"""# 2.14 Draw the best tray's likelihood

*1 point.*

Plot the likelihood against $p$, from 0 to 1, at enough values to show its shape: 100 is
plenty. Any style of plot will do, and so will any constant factor.

With 10 trays of 50 seeds, look at the plots for $M = 30$, 20 and 40. Does each peak lie above or
below $M / N$, the rate that the catalogue would like you to believe?

For example,

```python
plot_binomial_max(30, 50, 10)
```

draws a plot like the one in the book.

Check your work with: mlelab check plot_binomial_max.py
"""

import matplotlib.pyplot as plt
import numpy as np

from binomial_max_likelihood import binomial_max_likelihood


def plot_binomial_max(M: int, N: int, n: int) -> None:
    """Plot the likelihood of p, given only the best tray.

    Inputs:
    - `M`, `N`, `n`: the best count, the seeds in a tray and the number of
      trays, as in `binomial_max_likelihood`.

    Returns:
    - Nothing. It draws one plot.

    Approach:
    1. Make a grid of values of p.
    2. Work out `binomial_max_likelihood` at each.
    3. Plot the likelihoods against the grid, and label the axes.
    """
    raise NotImplementedError  # your code goes here
