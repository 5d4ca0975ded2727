import numpy as np
import pandas as pd
from scipy import optimize, special, stats

from mlelab import data

x, y = data.myxomatosis().query("grade == 1")[["day", "titer"]].to_numpy().T


def height(theta):
    a, b, k = np.abs(theta)
    rate = k / (a * x * np.exp(-b * x))
    return -np.sum(k * np.log(rate) - special.gammaln(k) + (k - 1) * np.log(y) - rate * y)


def refit(mle, i, value):
    def rest(scales):
        return height(np.insert(scales * np.delete(mle, i), i, value))

    return optimize.minimize(rest, [1, 1], method="SLSQP").fun


def sliced(mle, i, value):
    return height(np.where(np.arange(3) == i, value, mle))


def table(mle, H, nll, profile, alpha, solve, trace=refit):
    se, z = np.sqrt(np.diag(np.linalg.inv(H))), stats.norm.isf(alpha / 2)

    def bound(i, side):
        if not profile:
            return mle[i] + side * z * se[i]
        return solve(lambda v: trace(mle, i, v) - nll - z**2 / 2, mle[i], side * se[i])

    return np.array([[mle[i], bound(i, -1), bound(i, 1)] for i in range(3)])


def root(rise, start, se):
    return optimize.brentq(rise, start, start + 3 * se, rtol=1e-3)


def walk(rise, value, se):
    while rise(value + se / 10) < 0:
        value += se / 10
    return value


def right_roots(mle, H, nll, profile=True, alpha=0.05):
    return table(mle, H, nll, profile, alpha, root)


def right_last_grid_point_inside(mle, H, nll, profile=True, alpha=0.05):
    return pd.DataFrame(table(mle, H, nll, profile, alpha, walk), columns=["mle", "lb", "ub"])


def right_interpolated(est, hess, lowest, use_profile=True, a=0.05):
    def interpolate(rise, start, se):
        grid = start + se * np.linspace(0, 3, 8)
        return np.interp(0, [rise(value) for value in grid], grid)

    return table(est, hess, lowest, use_profile, a, interpolate)


def wrong_slice(mle, H, nll, profile=True, alpha=0.05):
    "slice"
    return table(mle, H, nll, profile, alpha, root, sliced)


def wrong_alpha(mle, H, nll, profile=True, alpha=0.05):
    "alpha ignored"
    return table(mle, H, nll, profile, 0.05, root)


def wrong_bracket(mle, H, nll, profile=True, alpha=0.05):
    "bracket"
    return table(mle, H, nll, profile, alpha, lambda rise, start, se: root(rise, start, se / 3))
