r"""# 5.2 A band for the rabbits

Check the Ricker model by eye, as you did for the tadpoles. For each day, work out the mean titer
and the **95%** plug-in prediction interval: the central 95% of the gamma distribution at the
given parameters.

Return these as a table, and draw one plot with the titers in `myxdat` as points, the curve and
the band. Choose your own days: five or more, covering at least days 2 to 9, when the titers were
measured.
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
    ### BEGIN SOLUTION
    a, b, shape = mle
    x = np.linspace(1, 10, 100)
    mean = a * x * np.exp(-b * x)
    lower, upper = stats.gamma.ppf([[0.025], [0.975]], shape, scale=mean / shape)

    _, ax = plt.subplots()
    ax.fill_between(x, lower, upper, alpha=0.25, label="95% plug-in band")
    ax.plot(x, mean, label="mean")
    ax.plot(myxdat["day"], myxdat["titer"], "ko", markersize=4, label="observed")
    ax.set(xlabel="days since infection", ylabel="virus titer")
    ax.legend()
    return pd.DataFrame({"x": x, "mean": mean, "lwr": lower, "upr": upper})
    ### END SOLUTION
