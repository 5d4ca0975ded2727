import numpy as np
from scipy import stats

from .coverage_slips import add_coverage_mistakes, coverage_exercise
from .profile_coverage import profile_coverage
from .wald_coverage_checks import covers as wald_covers

exercise = coverage_exercise(
    profile_coverage,
    hints=[
        "The interval contains `p` exactly when the NLL at `p`, minus the NLL at the estimate, "
        "is at most the cutoff.",
        "`stats.binom.logpmf(k, n, k / n)` takes a whole array of counts, and copes with 0 and n. "
        "A formula with `np.log` gives NaN there.",
        "The cutoff is `stats.chi2.ppf(level, df=1) / 2`.",
    ],
)


def covers(k: np.ndarray, p: float, n: int, level: float, slip: str) -> np.ndarray:
    if slip == "wald":
        return wald_covers(k, p, n, level, "")
    rise = stats.binom.logpmf(k, n, k / n) - stats.binom.logpmf(k, n, p)
    if slip == "log_of_zero":
        rise[[0, n]] = np.nan
    if slip == "last_count_missing":
        rise[n] = np.inf
    if slip == "logs_not_taken":
        rise = stats.binom.pmf(k, n, k / n) - stats.binom.pmf(k, n, p)
    if slip == "minimum_not_subtracted":
        rise = -stats.binom.logpmf(k, n, p)
    cutoff = {
        "cutoff_not_halved": stats.chi2.ppf(level, 1),
        "cutoff_halved_twice": stats.chi2.ppf(level, 1) / 4,
        "alpha_halved": stats.chi2.ppf((1 + level) / 2, 1) / 2,
        "two_degrees": stats.chi2.ppf(level, 2) / 2,
    }.get(slip, stats.chi2.ppf(level, 1) / 2)
    return rise <= cutoff


add_coverage_mistakes(
    exercise,
    covers,
    always_covered="Every study of yours covers. Is your difference the wrong way round? It is "
    "the NLL at the true `p` minus the NLL at the estimate, and is never negative.",
    log_of_zero="Your studies with no successes or no failures never cover. There `0 * np.log(0)` "
    "is NaN, which fails every comparison. `stats.binom.logpmf` gets them right.",
    last_count_missing="You never count a study with n successes. `range(n)` stops at n - 1, so "
    "use `range(n + 1)`.",
    wald="This is the Wald interval's coverage. Compare NLLs instead.",
    logs_not_taken="You compare probabilities. The cutoff is for their logarithms: use `.logpmf`.",
    minimum_not_subtracted="You compare the NLL itself with the cutoff. First subtract the "
    "study's lowest NLL, which is at its estimate.",
    cutoff_not_halved="Your cutoff is the whole chi-squared quantile. Halve it.",
    cutoff_halved_twice="Your cutoff is half what it should be. Either halve the quantile or "
    "double the rise in the NLL, not both.",
    alpha_halved="You used the (1 + level) / 2 quantile. The chi-squared already covers both "
    "sides, so use `level`.",
    two_degrees="You gave the chi-squared two degrees of freedom. There is one parameter.",
)
