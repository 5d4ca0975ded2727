import numpy as np
from scipy import optimize, stats


def plain(p, M, N, n):
    return stats.binom.cdf(M, N, p) ** n - stats.binom.cdf(M - 1, N, p) ** n


def right_plain_formula(M, N, n):
    return optimize.fminbound(lambda p: -plain(p, M, N, n), 0.001, 0.999)


def right_log_of_the_plain_formula(M, N, n):
    return optimize.minimize_scalar(lambda p: -np.log(plain(p, M, N, n)), bounds=(0, 1)).x


def right_bounded_by_one_tray(M, N, n):
    return optimize.fminbound(lambda p: -plain(p, M, N, n), M / (2 * N), M / N)


def right_grid(M, N, n):
    grid = np.arange(0.01, 1, 0.01)
    return grid[plain(grid, M, N, n).argmax()]


def wrong_one_tray(M, N, n):
    """one tray"""
    return M / N


def wrong_no_minus(M, N, n):
    """likelihood minimised"""
    return optimize.fminbound(lambda p: plain(p, M, N, n), 0, 1)
