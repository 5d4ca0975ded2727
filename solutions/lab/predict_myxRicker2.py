r"""# 6.2 How sure is the curve?

The estimates are uncertain, so the curve drawn from them is too. Use the delta method to find the
standard error of the mean titer on each day, and from it a **95%** confidence interval for that
mean.

Return a table, and draw one plot with the titers in `myxdat` as points, the curve and the band.
Choose your own days: five or more, covering at least days 2 to 9. Keep the argument `prediction`,
but ignore it unless you try Exercise 6.3.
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
    ### BEGIN SOLUTION
    a, b, _ = mle
    covariance = np.linalg.inv(H)
    x = np.linspace(1, 10, 100)
    mean = a * x * np.exp(-b * x)
    if prediction:
        rng = np.random.default_rng(1)
        draws = rng.multivariate_normal(mle, covariance, size=20_000)
        a, b, shape = draws[(draws[:, 0] > 0) & (draws[:, 2] > 0)].T
        day = x[:, None]
        titers = rng.gamma(shape, a * day * np.exp(-b * day) / shape)
        lower, upper = np.quantile(titers, [0.025, 0.975], axis=1)
    else:
        gradient = np.column_stack([mean / a, -x * mean, np.zeros_like(x)])
        se = np.sqrt((gradient @ covariance * gradient).sum(axis=1))
        margin = stats.norm.ppf(0.975) * se
        lower, upper = mean - margin, mean + margin

    _, ax = plt.subplots()
    kind = "prediction" if prediction else "confidence"
    ax.fill_between(x, lower, upper, alpha=0.25, label=f"95% {kind} band")
    ax.plot(x, mean, label="mean")
    ax.plot(myxdat["day"], myxdat["titer"], "ko", markersize=4, label="observed")
    ax.set(xlabel="days since infection", ylabel="virus titer")
    ax.legend()
    return pd.DataFrame({"x": x, "mean": mean, "lwr": lower, "upr": upper})
    ### END SOLUTION
