r"""# 5.1 The rise and fall of a virus

In a rabbit with myxomatosis the virus multiplies, peaks and then declines. Model the mean titer
on day $x$ with the Ricker curve, $\mu = a x e^{-bx}$. Model each titer as a gamma variable with
that mean, and with one shape for all days.

Write the negative log-likelihood of $a$, $b$ and the shape for the 27 grade 1 titers in
`myxdat`, constants included. It must stay finite at the poor guess (1, 0.2, 50), since an
optimiser may start there.
"""

import numpy as np
from scipy import stats

from mlelab import data

myxdat = data.myxomatosis().query("grade == 1")  # columns: grade, day, titer


def NLL_myxRicker(params: np.ndarray) -> float:
    """Negative log-likelihood of the Ricker-gamma model for `myxdat`.

    Inputs:
    - `params`: an array of three numbers, (a, b, shape).

    Returns:
    - One number.

    Approach:
    1. Work out the mean titer on each rabbit's day.
    2. Turn each mean into a scale: a gamma's mean is shape times scale.
    3. Get the gamma log-density of each titer.
    4. Add them, and change the sign.
    """
    ### BEGIN SOLUTION
    a, b, shape = params
    day, titer = myxdat["day"].to_numpy(), myxdat["titer"].to_numpy()
    mean = a * day * np.exp(-b * day)
    return float(-stats.gamma.logpdf(titer, shape, scale=mean / shape).sum())
    ### END SOLUTION
