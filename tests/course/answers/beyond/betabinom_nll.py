import math

import numpy as np
from scipy import special, stats


def right_beta_functions(k, n, p, theta):
    a, b = p * theta, theta - p * theta
    logs = np.log(special.comb(n, k)) + special.betaln(k + a, n - k + b) - special.betaln(a, b)
    return -logs.sum()


def right_loop(killed, stocked, risk, theta):
    total = 0
    for k, n, p in zip(killed, stocked, risk, strict=True):
        total -= math.log(stats.betabinom(n, p * theta, (1 - p) * theta).pmf(k))
    return total


def right_survivors(killed, stocked, risk, theta):
    alive = stocked - killed
    return -sum(stats.betabinom.logpmf(alive, n=stocked, a=(1 - risk) * theta, b=risk * theta))


def wrong_not_summed(killed, stocked, risk, theta):
    "not summed"
    return -stats.betabinom.logpmf(killed, stocked, risk * theta, (1 - risk) * theta)


def wrong_as_in_r(killed, stocked, risk, theta):
    "keyword"
    return -stats.betabinom.logpmf(killed, size=stocked, prob=risk, theta=theta).sum()
