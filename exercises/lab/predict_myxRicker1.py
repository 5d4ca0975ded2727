r"""# 5.2 A band for the rabbits

*3 points.*

Check the Ricker model by eye, as you did for the tadpoles. For each day, work out the mean titer
and the **95%** plug-in prediction interval: the central 95% of the gamma distribution at the
given parameters.

Return these as a table, and draw one plot with the titers in `myxdat` as points, the curve and
the band. Choose your own days: five or more, covering at least days 2 to 9, when the titers were
measured.

For example,

```python
predict_myxRicker1(np.array([3.561247, 0.171329, 90.5119]))
```

returns

```text
      x     mean      lwr      upr
      1  3.00051  2.41434  3.64943
1.09091  3.22269  2.59312  3.91967
1.18182   3.4373  2.76579  4.18068
    ...      ...      ...      ...
9.81818  6.50263  5.23229  7.90896
9.90909  6.46142  5.19913  7.85883
     10  6.41992  5.16574  7.80836
```

and draws a plot like the one in the book.

Check your work with: mlelab check predict_myxRicker1.py
"""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats

from mlelab import data

myxdat = data.myxomatosis().query("grade == 1")  # columns: grade, day, titer


def predict_myxRicker1(mle: np.ndarray) -> pd.DataFrame:
    """Plot and tabulate the Ricker curve with its 95% plug-in band.

    Inputs:
    - `mle`: an array of three estimates, (a, b, shape).

    Returns:
    - A DataFrame with the columns `x` (day), `mean` (expected titer),
      `lwr` and `upr` (the ends of the interval).

    Approach:
    1. Make a grid of about 100 days, from 1 to 10.
    2. At each, work out the mean titer and the gamma's scale.
    3. Get the bounds from the gamma's quantile function.
    4. Draw the points, the curve and the band; then return the table.
    """
    raise NotImplementedError  # your code goes here
