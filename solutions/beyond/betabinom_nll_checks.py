import numpy as np
from scipy import special, stats

from autograder.authoring import Exercise, Match

from ..common_mistakes import add_likelihood_mistakes
from .betabinom_nll import betabinom_nll
from .models import case


def tanks(killed: list[int], stocked: list[int], risk: list[float], theta: float) -> str:
    call = f"betabinom_nll(counts, totals, risk, {theta})"
    return case("", call, counts=killed, totals=stocked, risk=risk)


exercise = Exercise(
    betabinom_nll,
    points=2,
    public=[
        tanks([4, 2, 19], [10, 20, 50], [0.45, 0.35, 0.25], 8.0),
        tanks([0, 12, 7, 30], [6, 12, 25, 80], [0.2, 0.7, 0.4, 0.3], 2.5),
        tanks([9, 21], [15, 60], [0.55, 0.3], 45.0),
    ],
    hidden=[
        tanks([3, 11, 1], [9, 14, 30], [0.6, 0.5, 0.15], 5.5),
        tanks([5, 8, 26, 2], [5, 40, 70, 18], [0.8, 0.3, 0.25, 0.2], 17.0),
    ],
    parts=[Match(rtol=1e-4)],
    hints=[
        "The two shape parameters are arrays, with an entry for each tank. They add up to `theta`.",
        "The call is `stats.betabinom.logpmf(k, n, alpha, beta)`: the count, the total, and then "
        "the two shapes.",
    ],
)


def log_terms(
    k: np.ndarray, n: np.ndarray, risk: np.ndarray, theta: float, slip: str = ""
) -> np.ndarray:
    if slip == "binomial":
        return stats.binom.logpmf(k, n, risk)
    if slip == "totals_first":
        k, n = n, k
    p = {"shapes_exchanged": 1 - risk, "risks_averaged": risk.mean()}.get(slip, risk)
    shapes = {
        "risk_and_theta_as_shapes": (p, theta),
        "theta_divides": (p / theta, (1 - p) / theta),
        "theta_missing": (p, 1 - p),
        "beta_lacks_brackets": (p * theta, 1 - p * theta),
        "beta_is_theta": (p * theta, theta),
    }.get(slip, (p * theta, (1 - p) * theta))
    if slip == "cumulative":
        return stats.betabinom.logcdf(k, n, *shapes)
    logs = stats.betabinom.logpmf(k, n, *shapes)
    return logs - np.log(special.comb(n, k)) if slip == "constant_dropped" else logs


add_likelihood_mistakes(
    exercise,
    log_terms,
    binomial="This is the plain binomial, in which `theta` plays no part. Use `stats.betabinom`.",
    totals_first="Your counts come out as impossible. `logpmf` takes the number killed first, "
    "then the number stocked.",
    shapes_exchanged="Your values fit 1 - risk. The first shape is `risk * theta`, and the count "
    "is the number killed.",
    risks_averaged="You give every tank the average risk. Each has its own.",
    risk_and_theta_as_shapes="You pass `risk` and `theta` as they are. SciPy takes the beta's two "
    "shapes, `risk * theta` and `(1 - risk) * theta`.",
    theta_divides="You divide by `theta`. In this form of the model it multiplies.",
    theta_missing="Your shapes are `risk` and `1 - risk`. Multiply both by `theta`.",
    beta_lacks_brackets="You get NaN, as happens when a shape is negative. The second shape needs "
    "its brackets: `(1 - risk) * theta`.",
    beta_is_theta="Your second shape is `theta`. It should be `(1 - risk) * theta`.",
    cumulative="You used the probability of this count or fewer. The likelihood needs exactly "
    "this count: `.logpmf`.",
    constant_dropped="The binomial coefficient is missing. Comparing this model with others needs "
    "the constants; `stats.betabinom.logpmf` includes them.",
)
