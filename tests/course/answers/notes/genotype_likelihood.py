import numpy as np
from scipy import stats


def right_product(theta, k, l, m):
    return (theta**2) ** k * (2 * theta * (1 - theta)) ** l * ((1 - theta) ** 2) ** m


def right_copies_are_binomial(theta, k, l, m):
    return stats.binom.pmf(2 * k + l, 2 * (k + l + m), theta)


def right_through_logs(t, AA, Aa, aa):
    return np.exp(np.dot([AA, Aa, aa], np.log([t * t, 2 * t * (1 - t), (1 - t) ** 2])))


def wrong_stacked_powers(theta, k, l, m):
    """power of a power"""
    return theta**2**k * (2 * theta * (1 - theta)) ** l * (1 - theta) ** 2**m


def wrong_minus_log(theta, k, l, m):
    """negative log-likelihood"""
    return -(2 * k + l) * np.log(theta) - (l + 2 * m) * np.log(1 - theta)


def wrong_terms(theta, k, l, m):
    """wrong shape"""
    return np.array([theta**2, 2 * theta * (1 - theta), (1 - theta) ** 2]) ** [k, l, m]
