r"""# 8.2 The best of several starts

*2 points.*

A search finds the bottom of the valley that it starts in. Write a function that runs a
Nelder-Mead search from each of several starts, and returns the parameters of the one that ends
lowest. Some starts may be impossible, so that their searches end in `nan`; pass over those. At
least one start will be good.

You are judged by the NLL at the parameters that you return, to within 0.01.

For example,

```python
counts = np.array([4, 9, 14, 8, 3, 5, 15, 24, 13, 4, 3, 7, 12, 6])
x = np.arange(len(counts))

def nll(params):  # Poisson counts: one peak on a flat background
    base, height, centre = params
    mean = base + height * np.exp(-((x - centre) ** 2) / 2)
    return np.sum(mean - counts * np.log(mean))

starts = np.array([[8.0, 6, 2], [8, 4, 12], [3, 9, 7]])
nll(best_of_starts(nll, starts))
```

returns

```text
-165.15
```

Check your work with: mlelab check best_of_starts.py
"""

from collections.abc import Callable

import numpy as np
from scipy import optimize


def best_of_starts(nll: Callable, starts: np.ndarray) -> np.ndarray:
    """The parameters with the lowest NLL that any of the searches reaches.

    Inputs:
    - `nll`: a function of one array of parameters.
    - `starts`: a 2-D array with one set of starting values in each row.

    Returns:
    - An array of the estimates.

    Approach:
    1. Loop over the rows of `starts`, and search from each.
    2. Leave out any search whose `.fun` is `nan`.
    3. Of the rest, find the one with the lowest `.fun`. Return its `.x`.
    """
    raise NotImplementedError  # your code goes here
