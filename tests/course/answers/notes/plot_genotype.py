import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

THETA = np.linspace(0, 1, 50)


def bare(theta, k, l, m):
    return theta ** (2 * k + l) * (1 - theta) ** (l + 2 * m)


def right_scatter(k, l, m):
    plt.scatter(THETA, bare(THETA, k, l, m))


def right_pandas_area(k, l, m):
    pd.DataFrame({"theta": THETA, "L": bare(THETA, k, l, m)}).plot.area(x="theta", y="L")


def right_beside_its_log(k, l, m):
    _, (top, bottom) = plt.subplots(2)
    top.plot(THETA, np.log(bare(THETA, k, l, m)))
    bottom.plot(THETA, bare(THETA, k, l, m) / bare(THETA, k, l, m).max())


def wrong_example_only(k, l, m):
    """arguments ignored"""
    plt.plot(THETA, bare(THETA, 10, 30, 20))


def wrong_upside_down(k, l, m):
    """negated"""
    plt.plot(THETA, -bare(THETA, k, l, m))


def wrong_nothing_drawn(k, l, m):
    """no plot"""
    return bare(THETA, k, l, m)
