import numpy as np
from scipy import special, stats


def right_simulation(truth, trials, confidence):
    k = np.random.default_rng(8).binomial(trials, truth, 10_000)
    rise = stats.binom.logpmf(k, trials, k / trials) - stats.binom.logpmf(k, trials, truth)
    return np.mean(2 * rise < stats.chi2.ppf(confidence, 1))


def right_intervals_from_a_grid(p, n, level):
    grid, total = np.linspace(0.001, 0.999, 999), 0
    for k in range(n + 1):
        loglik = stats.binom.logpmf(k, n, grid)
        inside = grid[loglik >= loglik.max() - stats.chi2.ppf(level, 1) / 2]
        if inside.min() <= p <= inside.max():
            total += stats.binom.pmf(k, n, p)
    return total


def right_deviance(p, n, level):
    k = stats.binom.rvs(n, p, size=20_000)
    deviance = 2 * (special.rel_entr(k, n * p) + special.rel_entr(n - k, n * (1 - p)))
    return (deviance <= stats.norm.ppf((1 + level) / 2) ** 2).mean()


def wrong_own_formula(p, n, level):
    "log of zero"
    k = np.random.binomial(n, p, 10_000)
    rise = k * np.log(k / n / p) + (n - k) * np.log((1 - k / n) / (1 - p))
    return np.mean(rise <= stats.chi2.ppf(level, 1) / 2)


def wrong_way_round(p, n, level):
    "always covered"
    k = np.random.binomial(n, p, 10_000)
    rise = stats.binom.logpmf(k, n, p) - stats.binom.logpmf(k, n, k / n)
    return np.mean(rise <= stats.chi2.ppf(level, 1) / 2)


def wrong_range(p, n, level):
    "last count missing"
    k = np.arange(n)
    rise = stats.binom.logpmf(k, n, k / n) - stats.binom.logpmf(k, n, p)
    return stats.binom.pmf(k, n, p) @ (rise <= stats.chi2.ppf(level, 1) / 2)
