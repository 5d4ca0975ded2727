"""What the two coverage exercises share: their cases, and ways to miscount."""

from collections.abc import Callable

import numpy as np
from scipy import stats

from autograder.authoring import Exercise

from .monte_carlo import FEWEST_DRAWS, share_error

# No count's interval ends close to p, so a rounded critical value or a grid changes nothing.
PUBLIC = [(0.15, 20, 0.95), (0.7, 8, 0.8), (0.06, 20, 0.9), (0.1, 15, 0.7), (0.45, 30, 0.5)]
PUBLIC += [(0.88, 8, 0.9)]  # the count n matters here
HIDDEN = [(0.25, 12, 0.9), (0.88, 25, 0.7), (0.1, 40, 0.8)]

COUNTING_SLIPS = {
    "misses_counted": "You return the share of intervals that miss. Coverage is the share that "
    "contain `p`.",
    "percentage": "You return a percentage. Return a share, between 0 and 1.",
    "not_divided": "You return the number of studies that cover. Divide by how many there were.",
    "level_returned": "You return the level that the interval claims. Measure what it delivers.",
    "always_covered": "Every study of yours covers. Compare each interval with the true `p`, not "
    "with its own estimate, and join two conditions with `&`, not `|`.",
    "counts_not_weighted": "You treat the counts from 0 to n as equally likely. Weight each by "
    "its binomial probability.",
    "level_ignored": "You use 95% whatever `level` is.",
    "level_for_alpha": "You take `level` for the share left out. It is the share inside.",
    "extremes_dropped": "You leave out the studies with no successes or no failures. They happen, "
    "so they count.",
}


def coverage_exercise(solution: Callable[..., float], hints: list[str]) -> Exercise:
    public, hidden = ([f"{solution.__name__}{case}" for case in part] for part in (PUBLIC, HIDDEN))
    return Exercise(
        solution,
        points=2,
        public=public,
        hidden=hidden,
        hints=hints,
        slack=lambda *args: share_error(solution(*args)),
        seconds=120,
        digits=3,
    )


def add_coverage_mistakes(
    exercise: Exercise, covers: Callable[..., np.ndarray], **slips: str
) -> None:
    """`covers(k, p, n, level, slip)` marks the counts whose intervals contain `p`."""

    def coverage(p: float, n: int, level: float, slip: str) -> float:
        k = np.arange(n + 1)
        used = {"level_ignored": 0.95, "level_for_alpha": 1 - level}.get(slip, level)
        weights = np.ones(n + 1) if slip == "counts_not_weighted" else stats.binom.pmf(k, n, p)
        if slip == "extremes_dropped":
            weights[[0, n]] = 0
        share = np.average(covers(k, p, n, used, slip), weights=weights)
        return {
            "misses_counted": 1 - share,
            "percentage": 100 * share,
            "not_divided": FEWEST_DRAWS * share,
            "level_returned": level,
            "always_covered": 1,
        }.get(slip, share)

    exercise.slips(coverage, **COUNTING_SLIPS | slips)
