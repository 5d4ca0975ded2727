import math

import numpy as np
from scipy import stats


def right_without_the_constant(alpha, x):
    return alpha * (x @ x) / 2 - len(x) * math.log(alpha)


def right_scipy(alpha, x):
    return -stats.rayleigh.logpdf(x, scale=alpha**-0.5).sum()


def right_log_of_product(a, distances):
    return -math.log(math.prod(a * d * math.exp(-0.5 * a * d * d) for d in distances))


def right_squares_are_exponential(alpha, x):
    return -stats.expon.logpdf(x**2, scale=2 / alpha).sum()


def wrong_sign_without_the_constant(alpha, x):
    """no minus sign"""
    return len(x) * np.log(alpha) - alpha * np.sum(x**2) / 2


def wrong_one_log_without_the_constant(alpha, x):
    """log alpha once"""
    return -np.log(alpha) + alpha * np.sum(x**2) / 2


def wrong_zero(alpha, x):
    """alpha ignored"""
    return 0


def wrong_terms(alpha, x):
    """not summed"""
    return -np.log(alpha * x * np.exp(-alpha * x**2 / 2))


def wrong_scale_by_position(alpha, x):
    """alpha as loc"""
    return -stats.rayleigh.logpdf(x, alpha).sum()
