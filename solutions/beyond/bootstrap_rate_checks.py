import numpy as np
from scipy import stats

from autograder.authoring import Band, Exercise, Match, Values

from .bootstrap_rate import bootstrap_rate
from .monte_carlo import share_error

RESULT = Values(("estimate", "lower", "upper"))


def rate_quantiles(q: np.ndarray, mean: float, size: int) -> np.ndarray:
    """Exact, because the mean of exponential gaps has a gamma distribution."""
    return 1 / stats.gamma.isf(q, size, scale=mean / size)


def tails(level: float) -> np.ndarray:
    return np.array([1 - level, 1 + level]) / 2


def monte_carlo_error(gaps: np.ndarray, level: float) -> list[float]:
    """A sample quantile is the true quantile at a share that is slightly out."""
    q = tails(level)
    exact, outer = (
        rate_quantiles(shares, gaps.mean(), len(gaps))
        for shares in (q, q + [-1, 1] * share_error(q))
    )
    return [0, *np.abs(outer - exact)]


def case(gaps: list[float], level: float) -> str:
    return f"gaps = np.array({gaps})\nbootstrap_rate(gaps, {level})"


exercise = Exercise(
    bootstrap_rate,
    points=2,
    public=[
        case([0.4, 2.9, 1.1, 0.2, 3.6, 0.9, 1.7, 0.6], 0.95),
        case([0.5, 0.9, 0.7, 1.1, 0.4, 0.8], 0.8),
        case([0.1, 4.2, 0.3, 0.2, 1.5, 0.1, 6.3, 0.4, 0.9, 0.2, 2.2, 0.3], 0.6),
    ],
    hidden=[case([1.9, 0.3, 2.4, 5.1, 0.8, 1.2, 3.3], 0.9), case([0.2, 0.9, 0.1, 0.6, 0.4], 0.7)],
    parts=[
        Match(name="estimate", layout=RESULT, columns=("estimate",), rtol=1e-3),
        Band(name="interval", weight=3, layout=RESULT, centre="estimate"),
    ],
    slack=monte_carlo_error,
    seconds=60,
    digits=2,
    hints=[
        "Make one generator, `rng = np.random.default_rng()`, before any loop. "
        "`rng.exponential(mean, size=len(gaps))` is then one simulated data set.",
        "With `size=(10_000, len(gaps))` you get a data set in each row, and `.mean(axis=1)` "
        "gives each row's mean.",
        "Each tail holds `(1 - level) / 2`. `np.quantile` takes shares between 0 and 1.",
    ],
)


def interval(gaps: np.ndarray, level: float, slip: str) -> list[float]:
    mean, size = gaps.mean(), len(gaps)
    q = {
        "level_ignored": tails(0.95),
        "tails_not_halved": np.array([1 - level, level]),
        "percentile_for_quantile": tails(level) / 100,
        "level_for_alpha": tails(1 - level),
    }.get(slip, tails(level))
    right = rate_quantiles(q, mean, size)
    resampled = np.random.default_rng(1).choice(gaps, (40_000 if slip == "resampled" else 1, size))
    bounds = {
        "rate_for_mean": rate_quantiles(q, 1 / mean, size),
        "means_kept": 1 / right[::-1],
        "mean_for_rate": 1 / right[::-1],
        "resampled": np.quantile(1 / resampled.mean(axis=1), q),
        "gaps_kept": stats.expon.ppf(q, scale=mean),
        "one_gap_each": rate_quantiles(q, mean, 1),
        "data_sets_too_large": rate_quantiles(q, mean, 10_000),
        "reflected": 2 / mean - right[::-1],
        "wald": (1 + stats.norm.ppf(q) / np.sqrt(size)) / mean,
        "standard_error_used": (1 + stats.norm.ppf(q) * size * stats.invgamma.std(size)) / mean,
        "mean_in_loc": 1 / (mean + 1 / rate_quantiles(q, 1, size)),
    }.get(slip, right)
    if slip == "reciprocals_averaged":
        return [np.mean(1 / gaps), *bounds]
    if slip == "bootstrap_average":
        return [size / (size - 1) / mean, *bounds]
    return [mean if slip == "mean_for_rate" else 1 / mean, *bounds]


exercise.slips(
    interval,
    rate_for_mean="You gave the exponential the rate. NumPy and SciPy take its mean, which they "
    "call the scale: 1 over the rate.",
    mean_in_loc="The mean landed in SciPy's `loc` argument. Pass it by name, as `scale=`.",
    means_kept="Your interval is for the mean gap. Turn each simulated mean into a rate first.",
    mean_for_rate="Your estimate is the mean gap. The rate is 1 over that.",
    resampled="You resample the observed gaps, which is the nonparametric bootstrap. Draw new "
    "gaps from the fitted exponential instead.",
    gaps_kept="These are quantiles of single gaps. Estimate the rate from each simulated data "
    "set, and take quantiles of those estimates.",
    one_gap_each="Each of your rates comes from a single gap. A simulated data set needs as many "
    "gaps as the real one.",
    data_sets_too_large="Your interval has almost no width. Each simulated data set must be as "
    "small as the real one, and drawn afresh. Are `size` and `axis` the right way round?",
    reflected="You reflected the quantiles about the estimate. A percentile interval is the "
    "quantiles themselves.",
    wald="This is the Wald interval. Take quantiles of simulated estimates instead.",
    standard_error_used="You go z bootstrap standard errors each side of the estimate. A "
    "percentile interval is the quantiles of the simulated rates.",
    percentile_for_quantile="Both bounds are far down the lower tail. `np.percentile` takes 0 to "
    "100; for shares between 0 and 1 use `np.quantile`.",
    reciprocals_averaged="You average 1 / gap. Average the gaps first, then take 1 over that.",
    level_ignored="You give a 95% interval whatever `level` is.",
    tails_not_halved="You leave 1 - level in each tail. That is for both together, so halve it.",
    level_for_alpha="You leave `level` outside the interval. It is the share inside.",
    bootstrap_average="Your estimate is the average of the simulated rates, which runs high. "
    "Return the MLE from the real gaps.",
)
