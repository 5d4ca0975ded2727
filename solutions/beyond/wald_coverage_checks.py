import numpy as np
from scipy import stats

from .coverage_slips import add_coverage_mistakes, coverage_exercise
from .wald_coverage import wald_coverage

exercise = coverage_exercise(
    wald_coverage,
    hints=[
        "`rng.binomial(n, p, size=10_000)` gives a count for each study. Arithmetic on that array "
        "gives all the estimates and standard errors at once.",
        "The critical value is `stats.norm.ppf((1 + level) / 2)`.",
        "`(lower <= p) & (p <= upper)` is True for each study that covers, and its mean is the "
        "share that do.",
    ],
)


def covers(k: np.ndarray, p: float, n: int, level: float, slip: str) -> np.ndarray:
    estimate = k / n
    variance = {
        "true_p_in_se": p * (1 - p) / n,
        "n_missing": estimate * (1 - estimate),
        "studies_for_n": estimate * (1 - estimate) / 10_000,
        "n_outside_root": estimate * (1 - estimate) / n**2,
    }.get(slip, estimate * (1 - estimate) / n)
    z = {
        "one_sided": stats.norm.ppf(level),
        "cdf_for_ppf": stats.norm.cdf((1 + level) / 2),
        "no_critical_value": 1,
        "negative_critical_value": stats.norm.ppf((1 - level) / 2),
    }.get(slip, stats.norm.ppf((1 + level) / 2))
    margin = z * (variance if slip == "variance_for_se" else np.sqrt(variance))
    above_lower, below_upper = estimate - margin <= p, p <= estimate + margin
    one_end = {"lower_bound_only": above_lower, "upper_bound_only": below_upper}
    return one_end.get(slip, above_lower & below_upper)


add_coverage_mistakes(
    exercise,
    covers,
    true_p_in_se="Your standard error uses the true `p`, or the spread of all the estimates. A "
    "study knows neither: it must use its own estimate.",
    n_missing="Your standard error is that of a single trial. Divide the variance by `n`.",
    **dict.fromkeys(
        ["n_outside_root", "studies_for_n", "variance_for_se"],
        "Your intervals are far too narrow. Check the standard error: divide by `n`, not by the "
        "number of studies, and then take the square root of it all.",
    ),
    cdf_for_ppf="Your critical value comes from `stats.norm.cdf`. Quantiles come from `.ppf`.",
    one_sided="Your critical value is the one-sided one. Half of 1 - level goes in each tail.",
    no_critical_value="Your intervals reach one standard error each way, whatever `level` is.",
    negative_critical_value="None of your intervals covers. Is the critical value negative, or "
    "are the two bounds exchanged? Use the (1 + level) / 2 quantile.",
    lower_bound_only="You test only the lower bound. `p` must be below the upper one too.",
    upper_bound_only="You test only the upper bound. `p` must be above the lower one too.",
)
