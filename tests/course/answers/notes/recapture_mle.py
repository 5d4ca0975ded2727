import numpy as np
from scipy import optimize, special, stats


def smooth(N, M, n, r):
    return special.binom(N - M, n - r) / special.binom(N, n)


def peak(M, n, r):
    return optimize.fminbound(lambda N: -smooth(N, M, n, r), M + n - r, 5000)


def right_upper_side_of_the_tie(M, n, r):
    return M * n // r


def right_lower_side_of_the_tie(M, n, r):
    N = M + n - r
    while (N + 1 - M) * (N + 1 - n) > (N + 1) * (N + 1 - M - n + r):
        N += 1
    return N


def right_every_whole_number(M, n, r):
    sizes = np.arange(M + n - r, 501)
    return sizes[stats.hypergeom.logpmf(r, sizes, M, n).argmax()]


def right_search_rounded(M, n, r):
    return round(peak(M, n, r))


def wrong_fraction(M, n, r):
    """fraction from a search"""
    return peak(M, n, r)


def wrong_search_on_hypergeom(M, n, r):
    """search on NaN"""
    return round(optimize.fminbound(lambda N: -stats.hypergeom.pmf(r, N, M, n), M + n - r, 1000))


def wrong_position(M, n, r):
    """position for estimate"""
    return smooth(np.arange(M + n - r, 500), M, n, r).argmax()


def wrong_range_to_a_decimal(M, n, r):
    """whole number needed"""
    return max(range(M + n - r, 3 * M * n / r), key=lambda N: smooth(N, M, n, r))
