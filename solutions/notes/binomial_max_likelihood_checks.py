from typing import Any

from scipy import stats

from autograder.authoring import Exercise

from .binomial_max_likelihood import binomial_max_likelihood
from .slips import LIKELIHOOD, add_scale_mistakes, curve


def rounding(p: float, M: int, N: int, n: int) -> float:
    """How far an error of 1e-13 in the distribution function moves its nth power."""
    return 1e-13 * n * stats.binom.cdf(M, N, p) ** (n - 1)


exercise = Exercise(
    binomial_max_likelihood,
    points=1,
    public=[
        curve("binomial_max_likelihood(p, 30, 50, 10)", (0.1, 0.4, 0.5, 0.6, 0.9)),
        curve("binomial_max_likelihood(p, 20, 50, 10)", (0.15, 0.25, 0.3, 0.45, 0.7)),
        curve("binomial_max_likelihood(p, 40, 50, 10)", (0.45, 0.65, 0.7, 0.8, 0.95)),
        curve("binomial_max_likelihood(p, 7, 12, 3)", (0.1, 0.35, 0.45, 0.7, 0.97)),
    ],
    hidden=[curve("binomial_max_likelihood(p, 16, 30, 6)", (0.15, 0.3, 0.42, 0.6, 0.85))],
    parts=[LIKELIHOOD],
    slack=rounding,
    digits=4,
    hints=[
        "The best tray has at most M seedlings exactly when every tray has at most M. The "
        "trays are independent.",
        "`stats.binom.cdf(M, N, p)` is the chance that one tray has at most M seedlings.",
        "Raise that to the power n. Do the same with M - 1, and subtract the second power "
        "from the first.",
    ],
)


def likelihood(p: Any, M: int, N: int, n: int, slip: str = "") -> Any:
    M, N, n = {
        "one_too_high": (M + 1, N, n),
        "one_too_low": (M - 1, N, n),
        "trays_for_seeds": (M, n, N),
        "example_trays": (M, 50, 10),
        "example_counts": (30, 50, 10),
    }.get(slip, (M, N, n))
    p = 1 - p if slip == "failures_counted" else p
    at_most, below = stats.binom.cdf(M, N, p), stats.binom.cdf(M - 1, N, p)
    exactly = at_most - below
    if slip == "mass_for_cumulative":
        return stats.binom.pmf(M, N, p) ** n - stats.binom.pmf(M - 1, N, p) ** n
    return {
        "one_tray": exactly,
        "every_tray_at_M": exactly**n,
        "at_most_M": at_most**n,
        "ties_counted_again": n * exactly * at_most ** (n - 1),
        "ties_left_out": n * exactly * below ** (n - 1),
        "worst_tray": (1 - below) ** n - (1 - at_most) ** n,
        "seeds_as_the_power": at_most**N - below**N,
    }.get(slip, at_most**n - below**n)


DIFFERENCE = "Subtract the chance that all trays have at most M - 1 from that for at most M."
# What each wrong model is called and told, here and in the search that follows.
MODELS = {
    "one_tray": "This is for one tray with M seedlings. The best of n trays tends to do better "
    "than a typical one: raise each cumulative chance to the power n before you subtract.",
    "ties_counted_again": "n f(M) F(M)^(n-1) is the formula for continuous data. Counts can tie, "
    f"and it counts those ties more than once. {DIFFERENCE}",
    "ties_left_out": "You let exactly one tray reach M, but several may tie for best. "
    f"{DIFFERENCE}",
    "one_too_high": "This is for a best tray of M + 1. `cdf(M, ...)` already includes M, so use "
    "M and M - 1.",
    "one_too_low": "This is for a best tray of M - 1. If you add up probabilities, remember that "
    "`range(M)` stops at M - 1.",
    "worst_tray": "This is for the worst tray. For the best, every count is at most M: use "
    "`.cdf`, not `.sf`.",
    "seeds_as_the_power": "You used `N` as the power. It is `n`, the number of trays.",
    "failures_counted": "You have exchanged p and 1 - p. Count the seedlings as successes.",
    "example_trays": "You assume 10 trays of 50 seeds whatever the data. Use `N` and `n`.",
}

add_scale_mistakes(exercise, binomial_max_likelihood, likelihood)
exercise.slips(
    likelihood,
    **MODELS,
    every_tray_at_M="This is the chance that every tray has exactly M. Take the two powers "
    f"first, and subtract afterwards. {DIFFERENCE}",
    at_most_M=f"This is the chance that the best tray has M or fewer. {DIFFERENCE}",
    mass_for_cumulative="You used `.pmf`, the chance of exactly M. For at most M, use `.cdf`.",
    trays_for_seeds="Your values are all 0, as when `N` and `n` change places. SciPy calls the "
    "number of tries `n`, but here that is `N`, the seeds in a tray.",
    example_counts="You use 30, 50 and 10 whatever the data. Use `M`, `N` and `n`.",
)
