"""Seeded, so that the tests repeat. `test_beyond.py` bounds the chance for any other seed."""

import numpy as np
from scipy import stats


def right_loop(times, confidence):
    rng = np.random.default_rng(11)
    rate = len(times) / sum(times)
    rates = [1 / rng.exponential(1 / rate, len(times)).mean() for _ in range(10_000)]
    tail = 100 * (1 - confidence) / 2
    return [rate, np.percentile(rates, tail), np.percentile(rates, 100 - tail)]


def right_scipy_and_sorting(gaps, level):
    rates = np.sort(1 / stats.expon.rvs(scale=gaps.mean(), size=(len(gaps), 10_000)).mean(axis=0))
    cut = int(10_000 * (1 - level) / 2)
    return {"estimate": 1 / gaps.mean(), "lower": rates[cut], "upper": rates[-cut - 1]}


def right_exact(gaps, level):
    low, high = stats.chi2.interval(level, 2 * len(gaps))
    return 2 * len(gaps) / gaps.mean() / np.array([2 * len(gaps), high, low])


def answer(gaps, level, simulated):
    return 1 / gaps.mean(), *np.quantile(1 / simulated, [(1 - level) / 2, (1 + level) / 2])


def wrong_resampling(gaps, level):
    "resampled"
    return answer(gaps, level, np.random.choice(gaps, (10_000, len(gaps))).mean(axis=1))


def wrong_rate(gaps, level):
    "rate for mean"
    draws = np.random.exponential(1 / gaps.mean(), (10_000, len(gaps)))
    return answer(gaps, level, draws.mean(axis=1))


def wrong_axis(gaps, level):
    "data sets too large"
    return answer(gaps, level, np.random.exponential(gaps.mean(), (10_000, len(gaps))).mean(axis=0))


def wrong_single_gaps(gaps, level):
    "one gap each"
    return answer(gaps, level, np.random.exponential(gaps.mean(), 200_000))


def wrong_seed_in_loop(gaps, level):
    "no width"
    means = [np.random.default_rng(1).exponential(gaps.mean(), len(gaps)).mean() for _ in range(99)]
    return answer(gaps, level, np.array(means))


def wrong_no_estimate(gaps, level):
    "wrong shape"
    return right_exact(gaps, level)[1:]
