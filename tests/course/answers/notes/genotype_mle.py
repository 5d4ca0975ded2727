import numpy as np
from scipy import optimize


def nll(theta, k, l, m):
    return -(2 * k + l) * np.log(theta) - (l + 2 * m) * np.log(1 - theta)


def right_search(k, l, m):
    return optimize.minimize_scalar(nll, args=(k, l, m), bounds=(1e-9, 1 - 1e-9)).x


def right_tiny_likelihood(k, l, m):
    return optimize.fminbound(lambda theta: -np.exp(-nll(theta, k, l, m)), 0.01, 0.99)


def right_minimize(k, l, m):
    return optimize.minimize(nll, [0.5], args=(k, l, m), bounds=[(0.001, 0.999)]).x


def right_counting(k, l, m):
    return (k + l / 2) / (k + l + m)


def wrong_no_minus(k, l, m):
    """likelihood minimised"""
    return optimize.fminbound(lambda theta: -nll(theta, k, l, m), 0, 1)


def wrong_printed(k, l, m):
    """printed"""
    print(right_counting(k, l, m))


def wrong_one_minus(k, l, m):
    """one minus the likelihood"""
    return optimize.fminbound(lambda theta: 1 - np.exp(-nll(theta, k, l, m)), 0, 1)
