import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats

P = np.linspace(0.01, 0.99, 50)


def full(p, heads, flips):
    return stats.binom.pmf(heads, flips, p)


def bare(p, heads, flips):
    return p**heads * (1 - p) ** (flips - heads)


def right_line_and_guides(heads, flips):
    plt.plot(P, bare(P, heads, flips))
    plt.axvline(heads / flips)
    plt.vlines(heads / flips, 0, bare(heads / flips, heads, flips))
    plt.show()
    plt.close()


def right_fine_fill(heads, flips):
    p = np.linspace(0, 1, 10_000)
    plt.fill_between(p, full(p, heads, flips))


def right_log_axis(heads, flips):
    plt.semilogy(P[::-1], full(P[::-1], heads, flips), "o")


def right_pandas_bars(heads, flips):
    p = np.arange(0, 21) / 20
    return pd.Series(full(p, heads, flips), index=p).plot.bar()


def wrong_log(heads, flips):
    """log"""
    plt.plot(P, np.log(bare(P, heads, flips)))


def wrong_minus_log(heads, flips):
    """minus log"""
    plt.plot(P, -np.log(full(P, heads, flips)))


def wrong_heights_only(heads, flips):
    """positions for x"""
    plt.plot(full(P, heads, flips))


def wrong_on_its_side(heads, flips):
    """axes exchanged"""
    plt.plot(full(P, heads, flips), P)


def wrong_five_points(heads, flips):
    """too few points"""
    p = np.linspace(0, 1, 5)
    plt.plot(p, full(p, heads, flips))


def right_filled_steps(heads, flips):
    plt.fill_between(P, full(P, heads, flips), step="mid")


def wrong_one_point_at_a_time(heads, flips):
    """blank plot"""
    for p in P:
        plt.plot(p, full(p, heads, flips))


def wrong_whole_heights(heads, flips):
    """heights all zero"""
    plt.plot(P, full(P, heads, flips).astype(int))


def wrong_all_nan(heads, flips):
    """no points"""
    plt.plot(P, stats.binom.pmf(P, heads, flips))
