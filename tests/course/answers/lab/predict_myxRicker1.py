import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats

from mlelab import data

rabbits = data.myxomatosis().query("grade == 1")


def drawn(mle, x, level=0.95):
    mean = mle[0] * x * np.exp(-mle[1] * x)
    lwr, upr = stats.gamma.interval(level, mle[2], scale=mean / mle[2])
    plt.fill(np.r_[x, x[::-1]], np.r_[lwr, upr[::-1]])
    plt.plot(x, mean)
    plt.scatter(rabbits.day, rabbits.titer)
    return pd.DataFrame({"x": x, "mean": mean, "lwr": lwr, "upr": upr})


def right_from_day_zero(mle):
    return drawn(mle, np.linspace(0, 12, 5000))


def right_whole_days(estimates):
    return drawn(estimates, np.arange(2, 10)).round(4).to_numpy().tolist()


def right_unsorted(mle, points=37):
    return drawn(mle, np.linspace(9, 2, points)).assign(note="plug-in", width=1.0)


def wrong_level(mle):
    "another level"
    return drawn(mle, np.linspace(1, 10), 0.9)


def wrong_exchanged(mle):
    "bounds exchanged"
    return drawn(mle, np.linspace(1, 10)).rename(columns={"lwr": "upr", "upr": "lwr"})


def wrong_with_figure(mle):
    "extra things"
    return drawn(mle, np.linspace(1, 10)), plt.gcf()


def wrong_all_grades_drawn(mle):
    "extra points"
    table = drawn(mle, np.linspace(1, 10))
    plt.gca().collections[-1].set_offsets(data.myxomatosis()[["day", "titer"]])
    return table


def wrong_method_for_column(mle):
    "method for column"
    table = drawn(mle, np.linspace(1, 10))
    plt.plot(table.x, table.mean)
