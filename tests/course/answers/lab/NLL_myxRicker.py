import math

import numpy as np
from scipy import stats

from mlelab import data

rabbits = data.myxomatosis().query("grade == 1")


def means(params):
    return params[0] * rabbits.day * np.exp(-params[1] * rabbits.day)


def right_by_hand(theta):
    k, total = theta[2], 0
    for y, mu in zip(rabbits.titer, means(theta), strict=True):
        total += k * math.log(k / mu) - math.lgamma(k) + (k - 1) * math.log(y) - k * y / mu
    return -total


def right_frozen(params):
    return -np.log(
        stats.gamma(a=params[2], scale=means(params) / params[2]).pdf(rabbits.titer)
    ).sum()


def right_by_position(params, y=rabbits.titer):
    return -stats.gamma.logpdf(y, params[2], 0, means(params) / params[2]).sum()


def wrong_loc(params):
    "scale in loc"
    return -stats.gamma.logpdf(rabbits.titer, params[2], means(params) / params[2]).sum()


def wrong_product(params):
    "log of a product"
    densities = stats.gamma.pdf(rabbits.titer, params[2], scale=means(params) / params[2])
    return -np.log(np.prod(densities))


def wrong_math(params):
    "scalar function"
    return math.exp(-params[1] * rabbits.day)


def wrong_days(params):
    "column name"
    return rabbits.days
