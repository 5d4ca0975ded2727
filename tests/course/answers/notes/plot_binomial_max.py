import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

P = np.linspace(0, 1, 60)


def plain(p, M, N, n):
    return stats.binom.cdf(M, N, p) ** n - stats.binom.cdf(M - 1, N, p) ** n


def right_plain_formula(M, N, n):
    plt.plot(P, plain(P, M, N, n), "o-")


def right_steps(M, N, n):
    plt.step(P, plain(P, M, N, n), where="mid")


def right_polygon(M, N, n):
    plt.fill(P, 100 * plain(P, M, N, n))


def wrong_one_tray(M, N, n):
    """one tray"""
    plt.plot(P, stats.binom.pmf(M, N, P))
