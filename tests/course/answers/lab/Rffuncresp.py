import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from scipy import stats

from mlelab.data import reedfrog_funcresp


def table(params, x):
    p = params[0] / (1 + params[0] * params[1] * x)
    lwr, upr = stats.binom.interval(0.9, x, p)
    return pd.DataFrame({"x": x, "y": x * p, "lwr": lwr, "upr": upr})


def right_pyplot_shown_and_closed(params, data):
    t = table(params, np.arange(0, 121))
    plt.scatter(data.Initial, data.Killed)
    plt.plot(t.x, t[["y", "lwr", "upr"]])
    plt.axhline(0)
    plt.show()
    plt.clf()
    plt.close()
    return t.to_numpy()


def right_pandas(pars, df):
    t = table(pars, np.arange(df.Initial.min(), df.Initial.max() + 1)).set_index("x")
    df.plot.scatter(x="Initial", y="Killed", ax=t.plot(drawstyle="steps-mid"))
    return t


def right_error_bars_at_the_data(params, data):
    t = table(params, data.iloc[:, 0].to_numpy())
    ax = Figure().subplots()
    ax.errorbar(t.x, t.y, yerr=[t.y - t.lwr, t.upr - t.y])
    ax.plot(data.Initial + 0.5, data.Killed, "x")
    return t.rename(columns={"x": "N", "y": "mean", "lwr": "lo", "upr": "hi"})


def right_stepped_fill(params, data):
    t = table(params, np.arange(5, 101, 5))
    _, (left, right) = plt.subplots(1, 2)
    left.hist(data.Killed)
    right.fill_between(t.x, t.lwr, t.upr, step="mid")
    right.plot(t.x, t.y, data.Initial, data.Killed, "o")
    return {name: t[name].tolist() for name in ["upr", "lwr", "y", "x"]}


def right_bars(params, data):
    t = table(params, np.arange(5, 101, 19))
    plt.bar(t.x, t.upr - t.lwr, bottom=t.lwr)
    plt.plot(t.x, t.y, "-")
    for n, k in data.to_numpy():
        plt.plot(n, k, "ko")
    return t.to_dict("records")


def wrong_no_plot(params, data):
    "no plot"
    return table(params, np.arange(5, 101))


def wrong_no_band(params, data):
    "no band"
    t = table(params, np.arange(5, 101))
    plt.plot(t.x, t.y, data.Initial, data.Killed, "o")
    return t


def wrong_global_points(params, data):
    "other points"
    return right_pyplot_shown_and_closed(params, reedfrog_funcresp())


def wrong_fractions(params, data):
    "fractional grid"
    return table(params, np.linspace(5, 100, 50))


def wrong_short(params, data):
    "short grid"
    return table(params, np.arange(5, 51))


def wrong_sideways(params, data):
    "transposed"
    return table(params, np.arange(5, 101)).to_numpy().T


def wrong_position(params, data):
    "table index"
    return data[:, 0]


def drawn(params, draw):
    t = table(params, np.arange(5, 101))
    plt.figure()
    draw(t)
    return t


def wrong_one_short(params, data):
    "short grid"
    return table(params, np.arange(5, 100))


def wrong_two_figures(params, data):
    "separate plots"
    data.plot.scatter(x="Initial", y="Killed")
    return drawn(params, lambda t: t.plot(x="x"))


def wrong_points_sideways(params, data):
    "axes exchanged"
    return drawn(params, lambda t: plt.plot(t.x, t.iloc[:, 1:], data.Killed, data.Initial, "o"))


def wrong_points_joined(params, data):
    "points joined"
    return drawn(params, lambda t: plt.plot(t.x, t.iloc[:, 1:], data.Initial, data.Killed))


def wrong_heights_only(params, data):
    "positions for x"
    return drawn(params, lambda t: plt.plot(data.Initial, data.Killed, "o", t.iloc[:, 1:]))


def wrong_one_edge(params, data):
    "band misdrawn"
    t = wrong_no_band(params, data)
    plt.fill_between(t.x, t.upr)
    return t
