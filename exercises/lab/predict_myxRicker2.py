r"""# 6.2 How sure is the curve?

*3 points.*

The estimates are uncertain, so the curve drawn from them is too. Use the delta method to find the
standard error of the mean titer on each day, and from it a **95%** confidence interval for that
mean.

Return a table, and draw one plot with the titers in `myxdat` as points, the curve and the band.
Choose your own days: five or more, covering at least days 2 to 9. Keep the argument `prediction`,
but ignore it unless you try Exercise 6.3.

For example,

```python
mle = np.array([3.561247, 0.171329, 90.5119])
H = np.array([[192.6928, -3456.548, 0],
              [-3456.548, 72378.27, 0],
              [0, 0, 0.00165394]])
predict_myxRicker2(mle, H)
```

returns

```text
      x     mean      lwr      upr
      1  3.00051  2.73881   3.2622
1.09091  3.22269  2.94663  3.49876
1.18182   3.4373  3.14817  3.72642
    ...      ...      ...      ...
9.81818  6.50263  5.85119  7.15408
9.90909  6.46142   5.8037  7.11913
     10  6.41992  5.75607  7.08377
```

and draws a plot like the one in the book.

# 6.3 A band for the next rabbit

*Extra credit, 1 point.*

A new rabbit's titer is uncertain twice over: we do not know the curve exactly, and rabbits scatter
around it. Extend `predict_myxRicker2` so that `prediction=True` gives a **95%** prediction
interval that allows for both.

1. Draw 1,000 or more sets of parameters from the normal distribution with mean `mle` and
   covariance $H^{-1}$.
2. Drop any draw with a negative $a$ or shape. They are rare, but a gamma cannot use them.
3. For each draw and each day, draw one titer from the gamma distribution.
4. Each day's `lwr` and `upr` are quantiles of its simulated titers.

Your numbers will differ a little from the example's, and the check allows for that.

For example,

```python
mle = np.array([3.561247, 0.171329, 90.5119])
H = np.array([[192.6928, -3456.548, 0],
              [-3456.548, 72378.27, 0],
              [0, 0, 0.00165394]])
predict_myxRicker2(mle, H, prediction=True)
```

returns

```text
   x  mean   lwr   upr
   1     3  2.34  3.74
1.09  3.22  2.52  4.02
1.18  3.44  2.68  4.26
 ...   ...   ...   ...
9.82   6.5  5.02  8.16
9.91  6.46  4.99  8.12
  10  6.42  4.99  8.06
```

Check your work with: mlelab check predict_myxRicker2.py
"""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats

from mlelab import data

myxdat = data.myxomatosis().query("grade == 1")  # columns: grade, day, titer


def predict_myxRicker2(
    mle: np.ndarray,
    H: np.ndarray,
    prediction: bool = False,
) -> pd.DataFrame:
    """Plot and tabulate the Ricker curve with a 95% band.

    Inputs:
    - `mle`: an array of three estimates, (a, b, shape).
    - `H`: the 3 by 3 Hessian of the negative log-likelihood at `mle`.
    - `prediction`: False for a confidence band around the mean; True for a
      prediction band for a new rabbit (extra credit).

    Returns:
    - A DataFrame with the columns `x` (day), `mean` (expected titer),
      `lwr` and `upr` (the ends of the interval).

    Approach:
    1. Invert `H` to get the covariance matrix V.
    2. Make a grid of about 100 days, from 1 to 10.
    3. For each day, find the gradient g of the mean titer with respect to
       the three parameters, by calculus or with `numdifftools`.
    4. The variance of that day's mean is `g @ V @ g`. Make a Wald interval.
    5. Draw the points, the curve and the band; then return the table.
    """
    raise NotImplementedError  # your code goes here
