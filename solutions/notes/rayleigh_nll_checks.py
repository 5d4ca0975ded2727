import numpy as np
from scipy import stats

from autograder.authoring import Exercise, Match

from ..common_mistakes import add_likelihood_mistakes
from .rayleigh_nll import rayleigh_nll


def case(x: list[float], alphas: tuple[float, ...]) -> str:
    return f"""
        # Yours may all be higher, or lower, by one common amount.
        x = np.array({x})
        [rayleigh_nll(alpha, x) for alpha in {alphas}]"""


exercise = Exercise(
    rayleigh_nll,
    points=1,
    public=[
        case([1.2, 0.7, 2.1, 1.6, 0.9], (0.2, 1.0, 2.0, 5.0)),
        case([0.4, 0.9, 0.55], (0.05, 1.5, 4.0, 9.0, 30.0)),
    ],
    hidden=[case([1.9, 0.8, 2.6, 1.1, 3.0, 1.4], (0.03, 0.5, 1.7, 6.0))],
    parts=[Match(any_shift=True, atol=1e-4)],
    digits=5,
    hints=[
        "The logarithm turns the product of `alpha`, `x` and the exponential into a sum, and "
        "it undoes `exp`.",
        "One distance contributes log(alpha) + log(x) - alpha x^2 / 2. In Python a square is "
        "`x**2`, and the natural logarithm is `np.log`.",
        "Work out that expression for the whole array at once, then return minus its `np.sum`.",
    ],
)


def log_terms(alpha: float, x: np.ndarray, slip: str = "") -> np.ndarray:
    n = len(x)
    if slip == "alpha_as_loc":
        return stats.rayleigh.logpdf(x, alpha)
    alpha = {
        "alpha_as_scale": alpha**-2,
        "reciprocal_as_scale": alpha**2,
        "root_as_scale": 1 / alpha,
        "alpha_ignored": 1,
    }.get(slip, alpha)
    front = {
        "log_alpha_once": np.log(alpha) / n,
        "log_alpha_dropped": 0,
        "alpha_not_logged": alpha,
        "minus_on_one_term": -np.log(alpha),
    }.get(slip, np.log(alpha))
    exponent = {
        "half_dropped": alpha * x**2,
        "x_not_squared": alpha * x / 2,
        "alpha_squared_too": (alpha * x) ** 2 / 2,
        "sum_squared": alpha * x.sum() ** 2 / (2 * n),
        "exponent_positive": -alpha * x**2 / 2,
    }.get(slip, alpha * x**2 / 2)
    return front + np.log(x) - exponent


SCALE = "SciPy's Rayleigh distribution needs `scale=1 / np.sqrt(alpha)`."
add_likelihood_mistakes(
    exercise,
    log_terms,
    alpha_as_loc=f"`alpha` landed in SciPy's `loc`, which shifts the distribution. {SCALE}",
    alpha_as_scale=f"You used `alpha` as the scale. {SCALE}",
    reciprocal_as_scale=f"You used 1 / alpha as the scale, or squared `alpha`. {SCALE}",
    root_as_scale=f"You divide by `alpha` where the density multiplies by it. {SCALE}",
    alpha_ignored="Your result does not change with `alpha`. Score the value that you are given.",
    log_alpha_once="You count log(alpha) once. Every distance brings one, so there are n.",
    log_alpha_dropped="You left out log(alpha). It depends on `alpha`, so it has to stay.",
    alpha_not_logged="The `alpha` in front of the exponential needs its logarithm taken too.",
    minus_on_one_term="The log(alpha) term has the wrong sign. Put brackets round the whole "
    "log-likelihood before you negate it.",
    half_dropped="The exponent is alpha x^2 / 2, and you left out the division by 2.",
    x_not_squared="The distance in the exponent is not squared. Write `x**2`.",
    alpha_squared_too="You squared `alpha` along with `x`. Only the distance is squared.",
    sum_squared="You squared the sum of the distances. Square each one, then add.",
    exponent_positive="The term alpha x^2 / 2 has the wrong sign. It is subtracted in the "
    "log-likelihood, and so added in the negative log-likelihood.",
)
