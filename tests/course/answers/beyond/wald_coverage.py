import math

import numpy as np
from scipy import stats
from statsmodels.stats.proportion import proportion_confint


def right_loop(truth, trials, confidence):
    z, hits = stats.norm.ppf(1 - (1 - confidence) / 2), 0
    for _ in range(10_000):
        estimate = np.random.binomial(trials, truth) / trials
        se = math.sqrt(estimate * (1 - estimate) / trials)
        if estimate - z * se < truth < estimate + z * se:
            hits += 1
    return hits / 10_000


def right_coin_flips(p, n, level):
    flips = np.random.default_rng(4).random((10_000, n)) < p
    z = round(stats.norm.ppf(0.5 + level / 2), 2)
    return np.mean(abs(flips.mean(axis=1) - p) <= z * flips.std(axis=1) / n**0.5)


def right_library(p, n, level):
    lower, upper = proportion_confint(np.arange(n + 1), n, 1 - level)
    return stats.binom.pmf(np.arange(n + 1), n, p) @ ((lower <= p) & (p <= upper))


def wrong_spread_of_estimates(p, n, level):
    "true p in se"
    estimates = np.random.binomial(n, p, 10_000) / n
    return np.mean(abs(estimates - p) <= stats.norm.ppf(0.5 + level / 2) * estimates.std())


def wrong_always_95(p, n, level):
    "level ignored"
    return right_coin_flips(p, n, 0.95)


def wrong_percent(p, n, level):
    "percentage"
    return 100 * right_coin_flips(p, n, level)


def wrong_sum(p, n, level):
    "not divided"
    return 10_000 * right_coin_flips(p, n, level)
