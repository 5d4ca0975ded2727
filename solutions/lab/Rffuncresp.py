r"""# 4.2 Does the curve fit?

A fitted model should be able to produce data like those it was fitted to. For tanks of each
size, work out how many tadpoles the Holling model expects to lose, and the **90%** plug-in
prediction interval: the central 90% of the binomial distribution at the given parameters.

Return these as a table, and draw one plot with the data as points, the curve and the band.
Choose your own tank sizes: five or more whole numbers, from the smallest in the data (or below)
to the largest (or above).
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
    ### BEGIN SOLUTION
    a, h = params
    stocked, killed = data.iloc[:, 0], data.iloc[:, 1]
    x = np.arange(max(stocked.min() - 2, 1), stocked.max() + 3)
    risk = a / (1 + a * h * x)
    lower, upper = stats.binom.ppf([[0.05], [0.95]], x, risk)

    _, ax = plt.subplots()
    ax.fill_between(x, lower, upper, alpha=0.25, label="90% plug-in band")
    ax.plot(x, x * risk, label="expected")
    ax.plot(stocked, killed, "ko", markersize=4, label="observed")
    ax.set(xlabel="tadpoles stocked", ylabel="tadpoles killed")
    ax.legend()
    return pd.DataFrame({"x": x, "y": x * risk, "lwr": lower, "upr": upper})
    ### END SOLUTION
