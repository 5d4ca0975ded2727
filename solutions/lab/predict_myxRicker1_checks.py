import numpy as np
from scipy import stats

from autograder.authoring import Band, Exercise, FitPlot, Match

from .fits import BY_DAY, DAYS, FITTED, OTHER, SECRET
from .predict_myxRicker1 import predict_myxRicker1
from .slips import GAMMA_SLIPS, RICKER_SLIPS, gamma_arguments, ricker

exercise = Exercise(
    predict_myxRicker1,
    points=3,
    public=[f"predict_myxRicker1(np.array({fit.mle}))" for fit in (FITTED, OTHER)],
    hidden=[f"predict_myxRicker1(np.array({SECRET.mle}))"],
    parts=[
        Match(name="curve", layout=BY_DAY, columns=("mean",), rtol=5e-4),
        Band(layout=BY_DAY, centre="mean", level=0.95, rtol=5e-4, atol=1e-9),
        FitPlot(layout=BY_DAY),
    ],
    hints=[
        "`np.linspace(1, 10, 100)` makes the days. The mean and scale are as in Exercise 5.1.",
        "`stats.gamma.ppf(q, shape, scale=...)` is the q quantile. Which two leave 95% between "
        "them?",
        "`plt.scatter`, `plt.plot` and `plt.fill_between` draw points, a curve and a band.",
    ],
)


def table(mle: np.ndarray, slip: str) -> np.ndarray:
    mean, shape = ricker(DAYS, mle, slip), mle[2]
    q = np.array([[0.025], [0.95 if slip == "upper_quantile_095" else 0.975]])
    if slip == "alpha_for_level":
        q = np.array([[0.475], [0.525]])
    arguments = gamma_arguments(mean, mle, slip)
    if slip == "normal_band":
        band = stats.norm.ppf(q, mean, mean / np.sqrt(shape))
    elif slip == "not_quantiles":
        band = stats.gamma.cdf(q, *arguments)
    else:
        band = stats.gamma.ppf(100 * q if slip == "percentages" else q, *arguments)
    curve = stats.gamma.median(*arguments) if slip == "median_for_mean" else mean
    return np.column_stack([DAYS, curve, *band])


exercise.slips(
    table,
    **RICKER_SLIPS,
    **GAMMA_SLIPS,
    normal_band="Your band is the mean plus or minus 1.96 standard deviations. A gamma is skewed, "
    "so use its own quantiles, from `stats.gamma.ppf`.",
    upper_quantile_095="Your upper bound is the 0.95 quantile. A 95% interval leaves 2.5% in each "
    "tail, so it ends at the 0.975 quantile.",
    percentages="Your bounds are NaN, as when the quantiles are given as 2.5 and 97.5. `.ppf` "
    "takes probabilities: 0.025 and 0.975.",
    alpha_for_level="This is the central 5%. `.interval` takes the level, 0.95, not what is left.",
    median_for_mean="Your curve is the gamma's median. Give its mean, the Ricker curve itself.",
    not_quantiles="You used `.cdf`, which turns a titer into a probability. `.ppf` goes the "
    "other way, and gives quantiles.",
)
