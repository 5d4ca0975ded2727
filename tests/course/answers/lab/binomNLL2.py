import numpy as np
from scipy import special, stats

from mlelab import data

tanks = data.reedfrog_funcresp()


def right_loop(theta):
    total = 0.0
    for _, (n, k) in tanks.iterrows():
        total += stats.binom.logpmf(k, n, theta[0] * n / (1 + theta[0] * theta[1] * n) / n)
    return -total


def right_by_hand(params, n=tanks.Initial, k=tanks.Killed):
    p = 1 / (1 / params[0] + params[1] * n)
    return -(np.log(special.comb(n, k)) + k * np.log(p) + (n - k) * np.log1p(-p)).sum()


def right_survivors(params):
    a, h = params
    params[:] = 0
    safe = 1 - a / (1 + a * h * tanks.Initial)
    return -sum(stats.binom.logpmf(tanks.Initial - tanks.Killed, tanks.Initial, safe))


def wrong_named(params):
    "named index"
    return params["a"]


def wrong_from_one(params):
    "index from 1"
    return params[1] + params[2]


def wrong_column(params):
    "column name"
    return tanks["killed"]


def wrong_global(params):
    "constant"
    return right_loop([0.4, 0.005])


def wrong_two_parameters(a, h):
    "signature"
    return right_loop([a, h])


def wrong_count_for_probability(params):
    "count as probability"
    a, h = params
    n = tanks.Initial
    return -stats.binom.logpmf(tanks.Killed, n, a * n / (1 + a * h * n)).sum()
