import math

import numpy as np
from scipy import stats


def right_plain_formula(p, M, N, n):
    return stats.binom.cdf(M, N, p) ** n - stats.binom.cdf(M - 1, N, p) ** n


def right_own_sums(p, M, N, n):
    masses = [math.comb(N, j) * p**j * (1 - p) ** (N - j) for j in range(M + 1)]
    return sum(masses) ** n - sum(masses[:-1]) ** n


def right_from_the_other_tail(p, M, N, n):
    return (1 - stats.binom.sf(M, N, p)) ** n - (1 - stats.binom.sf(M - 1, N, p)) ** n


def right_counting_ties(p, M, N, n):
    at, below = stats.binom.pmf(M, N, p), stats.binom.cdf(M - 1, N, p)
    return sum(math.comb(n, j) * at**j * below ** (n - j) for j in range(1, n + 1)) / n


def right_through_logs(p, M, N, n):
    high, low = n * stats.binom.logcdf([M, M - 1], N, p)
    return -np.exp(high) * np.expm1(low - high)


def wrong_continuous_formula(p, M, N, n):
    """ties counted again"""
    return stats.binom.pmf(M, N, p) * stats.binom.cdf(M, N, p) ** (n - 1)


def wrong_range_stops_short(p, M, N, n):
    """one too low"""
    masses = stats.binom.pmf(range(M), N, p)
    return sum(masses) ** n - sum(masses[:-1]) ** n


def wrong_log_of_the_plain_formula(p, M, N, n):
    """log-likelihood"""
    return np.log(right_plain_formula(p, M, N, n))


def wrong_zero(p, M, N, n):
    """trays for seeds"""
    return 0.0
