import math

import numpy as np
from scipy import optimize


def with_method(method):
    def fit_positive(f, x0, mask):
        def back(x):
            return np.where(mask, np.exp(x), x)

        first = np.where(mask, np.log(np.abs(x0)), x0)
        return back(optimize.minimize(lambda x: f(back(x)), first, method=method).x)

    return fit_positive


right_bfgs = with_method("BFGS")
right_l_bfgs_b = with_method("L-BFGS-B")
right_powell = with_method("Powell")


def right_lists(nll, start, positive):
    def back(x):
        return [math.exp(v) if marked else v for v, marked in zip(x, positive, strict=True)]

    first = [math.log(v) if marked else v for v, marked in zip(start, positive, strict=True)]
    return back(optimize.minimize(lambda x: nll(back(x)), first, method="Nelder-Mead").x)


def right_bounds(nll, start, positive):
    bounds = [(1e-9, None) if marked else (None, None) for marked in positive]
    return optimize.minimize(nll, start, method="Nelder-Mead", bounds=bounds).x


def right_wall(nll, start, positive):
    def walled(params):
        return np.inf if (params[positive] <= 0).any() else nll(params)

    return tuple(optimize.minimize(walled, start, method="Nelder-Mead").x)


def wrong_whole_fit(nll, start, positive):
    "whole fit"
    return optimize.minimize(nll, start, method="Nelder-Mead")


def wrong_prints(nll, start, positive):
    "no return"
    print(right_bfgs(nll, start, positive))


def wrong_lowest_value(nll, start, positive):
    "unusable result"
    return nll(right_bfgs(nll, start, positive))


def wrong_pair(nll, start, positive):
    "unusable result"
    best = right_bfgs(nll, start, positive)
    return best, nll(best)


def wrong_plain_search(nll, start, positive):
    "positive ignored"
    return optimize.minimize(nll, start, method="Nelder-Mead").x


def wrong_all_logs(nll, start, positive):
    "all logged"
    return np.exp(optimize.minimize(lambda x: nll(np.exp(x)), np.log(start)).x)


def wrong_left_as_logs(nll, start, positive):
    "logs returned"
    best = right_bfgs(nll, start, positive)
    best[positive] = np.log(best[positive])
    return best


def wrong_start_not_copied(nll, start, positive):
    "start overwritten"
    best = right_bfgs(nll, start, positive)
    start[positive] = np.log(start[positive])
    return best
