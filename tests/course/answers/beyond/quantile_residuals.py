import numpy as np
import pandas as pd
from scipy import special, stats


def right_between(y, distribution, shares):
    low, high = distribution.cdf(y - 1), distribution.cdf(y)
    return list(stats.norm.ppf((1 - shares) * low + shares * high))


def right_upper_tail(counts, model, u):
    return pd.Series(stats.norm.isf(model.sf(counts) + (1 - u) * model.pmf(counts)))


def right_downwards(counts, model, u):
    return special.ndtri(model.cdf(counts) - u * model.pmf(counts))


def wrong_as_if_continuous(counts, model, u):
    "top of step"
    return stats.norm.ppf(model.cdf(counts))


def wrong_summed(counts, model, u):
    "wrong shape"
    return np.sum(right_between(counts, model, u))
