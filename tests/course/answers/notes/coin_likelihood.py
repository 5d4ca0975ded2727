import math

import numpy as np
from scipy import stats


def right_without_the_constant(p, heads, flips):
    return p**heads * (1 - p) ** (flips - heads)


def right_with_comb(chance, k, n):
    return math.comb(n, k) * chance**k * (1 - chance) ** (n - k)


def right_through_logs(p, heads, flips):
    return np.exp(stats.binom.logpmf(heads, flips, p))


def right_beta_density(p, heads, flips):
    return stats.beta.pdf(p, heads + 1, flips - heads + 1)


def wrong_zero(p, heads, flips):
    """counts exchanged"""
    return 0


def wrong_constant(p, heads, flips):
    """parameter ignored"""
    return stats.binom.pmf(heads, flips, 0.5)


def wrong_log_without_the_constant(p, heads, flips):
    """log-likelihood"""
    return heads * math.log(p) + (flips - heads) * math.log(1 - p)


def wrong_flips_with_the_constant(p, heads, flips):
    """flips for tails"""
    return math.comb(flips, heads) * p**heads * (1 - p) ** flips


def wrong_dbinom(p, heads, flips):
    """R name"""
    return dbinom(heads, flips, p)  # noqa: F821
