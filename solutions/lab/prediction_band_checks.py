"""The extra credit on `predict_myxRicker2`."""

import numpy as np

from autograder.authoring import Band, Exercise

from .fits import BY_DAY, DAYS, FITTED, Fit
from .predict_myxRicker2 import predict_myxRicker2
from .slips import delta_variance, plug_in, ricker, wald_bounds

STATEMENT = r"""# 6.3 A band for the next rabbit

A new rabbit's titer is uncertain twice over: we do not know the curve exactly, and rabbits scatter
around it. Extend `predict_myxRicker2` so that `prediction=True` gives a **95%** prediction
interval that allows for both.

1. Draw 1,000 or more sets of parameters from the normal distribution with mean `mle` and
   covariance $H^{-1}$.
2. Drop any draw with a negative $a$ or shape. They are rare, but a gamma cannot use them.
3. For each draw and each day, draw one titer from the gamma distribution.
4. Each day's `lwr` and `upr` are quantiles of its simulated titers.

Your numbers will differ a little from the example's, and the check allows for that.
"""

FEWEST_DRAWS = 1000
ROW_LIMIT, AVERAGE_LIMIT = 6, 3.1  # in standard errors; `docs/judging.md` has the reasoning

# In the real fit the plug-in band is only 9% too narrow. Here the curve is far less certain.
VAGUE = Fit([2.4, 0.12, 200.0], [[40.0, -450.0, 0], [-450.0, 6000.0, 0], [0, 0, 0.001]])
SECRET = Fit([4.1, 0.21, 40.0], [[16.0, -300.0, 0], [-300.0, 7500.0, 0], [0, 0, 0.02]])
CALL = "predict_myxRicker2(mle, H, prediction=True)"


def simulate(mle: np.ndarray, H: np.ndarray, q: list[float], slip: str = "") -> np.ndarray:
    """Quantiles of new titers by day. A few days are enough: the rest lie on a smooth curve."""
    rng = np.random.default_rng(2)
    V = np.linalg.inv(H)
    root = np.linalg.cholesky(V)
    V = {"independent_draws": np.diag(np.diag(V)), "root_transposed": root.T @ root}.get(slip, V)
    a, b, shape = np.abs(rng.multivariate_normal(mle, V, size=20_000)).T
    days = DAYS[::11, None]
    mean = a * days * np.exp(-b * days)
    scale = {
        "rate_for_scale": shape / mean,
        "mean_for_scale": mean,
        "two_shapes": mean / mle[2],
    }.get(slip, mean / shape)
    noise = rng.standard_gamma(shape)
    titers = {"scale_in_loc": noise + scale, "no_noise": mean}.get(slip, noise * scale)
    return np.column_stack([days, mean.mean(axis=1), *np.quantile(titers, q, axis=1)])


def monte_carlo_error(mle: np.ndarray, H: np.ndarray, prediction: bool) -> np.ndarray:
    """A sample quantile's error is that of a proportion, times the quantile function's slope."""
    table = simulate(mle, H, [0.015, 0.965, 0.035, 0.985])
    slope = (table[:, 4:] - table[:, 2:4]) / 0.02
    error = slope * np.sqrt(0.025 * 0.975 / FEWEST_DRAWS)
    return np.column_stack([table[:, :2], ROW_LIMIT * error])


exercise = Exercise(
    predict_myxRicker2,
    variant="prediction",
    statement=STATEMENT,
    points=1,
    extra_credit=True,
    public=[FITTED.then(CALL), VAGUE.then(CALL)],
    hidden=[SECRET.then(CALL)],
    parts=[Band(layout=BY_DAY, centre="mean", widening=AVERAGE_LIMIT / ROW_LIMIT)],
    slack=monte_carlo_error,
    seconds=120,
    digits=3,
    hints=[
        "`rng = np.random.default_rng()` makes a generator, and "
        "`rng.multivariate_normal(mean, cov, size=...)` gives a row for each draw.",
        "Keep the possible draws with a comparison, as in `draws[draws[:, 2] > 0]`.",
        "For one day, `rng.gamma(shapes, scales)` gives a titer for each draw. `np.quantile` "
        "then gives the bounds.",
    ],
)


def band(mle: np.ndarray, H: np.ndarray, prediction: bool, slip: str) -> np.ndarray:
    if slip == "plug_in_band":
        return np.column_stack([DAYS, ricker(DAYS, mle), *plug_in(mle)])
    return simulate(mle, H, [0.05, 0.95] if slip == "ninety_percent" else [0.025, 0.975], slip)


@exercise.mistake("With `prediction=True` you still return the confidence band.", started=False)
def not_attempted(mle: np.ndarray, H: np.ndarray, prediction: bool) -> np.ndarray:
    mean, variance = ricker(DAYS, mle), delta_variance(mle, np.linalg.inv(H))
    return np.column_stack([DAYS, mean, *wald_bounds(mean, variance, 0.05)[1:]])


exercise.slips(
    band,
    plug_in_band="This is the plug-in band, which takes the estimates for the truth. Draw the "
    "parameters too, a fresh set for each simulated rabbit.",
    no_noise="Your band covers only the mean, so it is a confidence band. For each set of "
    "parameters, draw a titer from the gamma distribution as well.",
    independent_draws="You drew each parameter on its own, which ignores the correlation of a and "
    "b. Draw them together with `multivariate_normal`.",
    root_transposed="Your draws have the wrong covariance, as when a Cholesky factor is not "
    "transposed. `multivariate_normal` does this step for you.",
    two_shapes="Your gamma takes the drawn shape, but your scale divides by the estimated one. "
    "Use the drawn shape in both.",
    ninety_percent="This is about a 90% interval. Use the 0.025 and 0.975 quantiles.",
    rate_for_scale="You gave the gamma a rate, shape / mean. NumPy and SciPy take a scale: "
    "mean / shape.",
    mean_for_scale="You used the mean as the gamma's scale. The scale is mean / shape.",
    scale_in_loc="Your scale landed in SciPy's `loc` argument. Pass it by name, as `scale=`.",
)
