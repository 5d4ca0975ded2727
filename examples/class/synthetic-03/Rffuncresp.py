# Synthetic: a model wrote this to show the grader. It is no student's work.
r"""# 4.2 Does the curve fit?

*3 points.*

A fitted model should be able to produce data like those it was fitted to. For tanks of each
size, work out how many tadpoles the Holling model expects to lose, and the **90%** plug-in
prediction interval: the central 90% of the binomial distribution at the given parameters.

Return these as a table, and draw one plot with the data as points, the curve and the band.
Choose your own tank sizes: five or more whole numbers, from the smallest in the data (or below)
to the largest (or above).

For example,

```python
from mlelab.data import reedfrog_funcresp
Rffuncresp(np.array([0.5259, 0.0166]), reedfrog_funcresp())
```

returns

```text
  x        y  lwr  upr
  3  1.53743    0    3
  4  2.03262    0    4
  5  2.51952    1    4
...      ...  ...  ...
100   28.078   21   36
101  28.2273   21   36
102  28.3751   21   36
```

and draws a plot like the one in the book.

Check your work with: mlelab check Rffuncresp.py
"""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats


def Rffuncresp(params: np.ndarray, data: pd.DataFrame) -> pd.DataFrame:
    """Plot and tabulate the Holling curve with its 90% plug-in band.

    Inputs:
    - `params`: an array of two numbers, (a, h).
    - `data`: a table with a row for each tank. Its columns are the number
      stocked (`Initial`), then the number killed (`Killed`).

    Returns:
    - A DataFrame with the columns `x` (number stocked), `y` (expected
      number killed), `lwr` and `upr` (the ends of the interval).

    Approach:
    1. Make a grid of whole numbers that covers the numbers stocked.
    2. At each, work out one tadpole's risk and the expected number killed.
    3. Get the bounds from the binomial's quantile function.
    4. Draw the points, the curve and the band; then return the table.
    """
    raise NotImplementedError  # your code goes here
