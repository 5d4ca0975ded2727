import numpy as np

from autograder.authoring import Exercise

from .rayleigh_mle import rayleigh_mle
from .rayleigh_nll import rayleigh_nll
from .slips import ESTIMATE, HEIGHT

exercise = Exercise(
    rayleigh_mle,
    points=1,
    public=[
        "rayleigh_mle(np.array([1.2, 0.7, 2.1, 1.6, 0.9]))",
        "rayleigh_mle(np.array([0.4, 1.3, 0.75]))",
        "rayleigh_mle(np.array([2.9, 1.4, 3.6, 2.2, 0.8, 2.5, 1.7]))",
        # Near each end of the range that the statement promises.
        "rayleigh_mle(np.array([0.3, 0.62, 0.45, 0.5]))",
        "rayleigh_mle(np.array([3.1, 5.2, 2.4, 3.8]))",
    ],
    hidden=[
        "rayleigh_mle(np.array([1.9, 0.8, 2.6, 1.1, 3.0, 1.4]))",
        "rayleigh_mle(np.array([0.6, 1.5, 1.0, 1.2]))",
    ],
    parts=[ESTIMATE],
    digits=4,
    hints=[
        "The distances are fixed numbers here. Only two terms of the log-likelihood hold alpha.",
        "The derivative of n log(alpha) is n / alpha. The other term is alpha times a constant.",
        "Your formula should need only `len(x)` and `np.sum(x**2)`.",
    ],
)


def estimate(x: np.ndarray, slip: str) -> float:
    n, squares = len(x), np.sum(x**2)
    alpha = 2 * n / squares
    return {
        "two_lost": n / squares,
        "two_on_the_wrong_side": n / (2 * squares),
        "n_lost": 2 / squares,
        "upside_down": 1 / alpha,
        "scale_returned": alpha**-0.5,
        "root_taken": alpha**0.5,
        "sum_squared": 2 * n / x.sum() ** 2,
        "mean_squared": 2 / x.mean() ** 2,
        "not_squared": 2 * n / x.sum(),
        "exponential_rate": 1 / x.mean(),
        "mean_returned": x.mean(),
        "mean_matched": np.pi / (2 * x.mean() ** 2),
        "n_minus_1": 2 * (n - 1) / squares,
        "search_stops_at_1": min(alpha, 1),
        "height_for_estimate": rayleigh_nll(alpha, x),
    }[slip]


exercise.slips(
    estimate,
    two_lost="This is half the estimate. The 1/2 in the exponent stays when you differentiate.",
    two_on_the_wrong_side="This is a quarter of the estimate. When you solve for alpha, dividing "
    "by 1/2 multiplies by 2.",
    n_lost="The number of distances is missing. Each one brings a log(alpha), so there are n.",
    upside_down="This is 1 / alpha. Turn your fraction the other way up.",
    scale_returned="This is the scale, sigma, that SciPy and many books use. Our alpha is "
    "1 / sigma**2.",
    root_taken="This is the square root of the estimate. No root is needed.",
    sum_squared="You squared the sum of the distances. Square each one, then add.",
    mean_squared="You squared the mean distance. You need the mean of the squares.",
    not_squared="The distances are not squared. Write `x**2`.",
    exponential_rate="One over the mean is the estimate for an exponential distribution. Start "
    "again from the Rayleigh density.",
    mean_returned="The mean is the estimate for the normal model. Here it is not: differentiate "
    "the Rayleigh log-likelihood.",
    mean_matched="This alpha matches the model's mean to the data's. That is the method of "
    "moments; maximise the likelihood instead.",
    n_minus_1="You used n - 1. That removes the bias, but the likelihood peaks with n.",
    search_stops_at_1="Your search stops at 1. Alpha is not a probability: let it go up to 10.",
    height_for_estimate=HEIGHT,
)
