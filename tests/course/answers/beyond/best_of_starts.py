import numpy as np
import pandas as pd
from scipy import optimize


def search(nll, start):
    return optimize.minimize(nll, start, method="Nelder-Mead")


def right_running_best(f, rows):
    lowest, best = np.inf, None
    for row in rows:
        fit = search(f, row)
        if fit.fun < lowest:
            lowest, best = fit.fun, fit.x
    return best


def right_converged_only(nll, starts):
    fits = [search(nll, start) for start in starts]
    return list(min((fit for fit in fits if fit.success), key=lambda fit: fit.fun).x)


def right_table(nll, starts):
    ends = pd.DataFrame([search(nll, start).x for start in starts]).add_prefix("p")
    return ends.loc[ends.apply(nll, axis=1).idxmin()]


def right_default_method(nll, starts):
    fits = [optimize.minimize(nll, start) for start in starts if np.isfinite(nll(start))]
    return fits[np.nanargmin([fit.fun for fit in fits])].x


def wrong_argmin(nll, starts):
    "nan chosen"
    fits = [search(nll, start) for start in starts]
    return fits[np.argmin([fit.fun for fit in fits])].x


def wrong_min(nll, starts):
    "nan never beaten"
    return min((search(nll, start) for start in starts), key=lambda fit: fit.fun).x


def wrong_lowest_not_updated(nll, starts):
    "last possible"
    lowest = np.inf
    for start in starts:
        fit = search(nll, start)
        if fit.fun < lowest:
            best = fit.x
    return best


def wrong_whole_fit(nll, starts):
    "whole fit"
    return search(nll, right_running_best(nll, starts))


def wrong_lowest_starts_at_zero(nll, starts):
    "no return"
    lowest, best = 0, None
    for fit in (search(nll, start) for start in starts):
        if fit.fun < lowest:
            lowest, best = fit.fun, fit.x
    return best


def wrong_all_at_once(nll, starts):
    "several starts"
    return search(nll, starts).x


def wrong_counts_from_one(nll, starts):
    "first skipped"
    return right_default_method(nll, starts[1:])
