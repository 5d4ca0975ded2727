import numpy as np
from scipy import optimize, stats


def nll(alpha, x):
    return alpha * np.sum(x**2) / 2 - len(x) * np.log(alpha)


def right_formula(x):
    return 2 / np.mean(np.square(x))


def right_search(x):
    return optimize.minimize_scalar(nll, args=(x,), bounds=(0, 1e6), method="bounded").x


def right_nelder_mead(x):
    return optimize.minimize(nll, [1.0], args=(x,), method="Nelder-Mead").x


def right_grid(x):
    return min(np.arange(0.1, 10, 0.01), key=lambda alpha: nll(alpha, x))


def right_scipy_fit(x):
    return stats.rayleigh.fit(x, floc=0)[1] ** -2


def wrong_scale(x):
    """scale returned"""
    return stats.rayleigh.fit(x, floc=0)[1]


def wrong_bounds(x):
    """search stops at 1"""
    return optimize.minimize_scalar(nll, args=(x,), bounds=(0.001, 0.999), method="bounded").x


def wrong_whole_fit(x):
    """whole fit"""
    return optimize.minimize_scalar(nll, args=(x,), bounds=(0, 10), method="bounded")
