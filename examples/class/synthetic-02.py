# Synthetic: a model wrote this to show the grader. It is no student's work.
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats

from mlelab import data

tanks = data.reedfrog_funcresp()
myxdat = data.myxomatosis().query("grade == 1")


def NLL_frogOccupancy(p):
    counts = [3, 2, 6]
    return -sum(stats.binom.logpmf(count, 10, p) for count in counts)


def rule_of_two(detections, visits):
    grid = np.arange(0.001, 1, 0.001)
    heights = np.array([stats.binom.logpmf(detections, visits, p).sum() for p in grid])
    near = grid[heights > heights.max() - 2]
    return grid[np.argmax(heights)], near.min(), near.max()


def binomNLL2(params):
    a, h = params
    chance = a / (1 + a * h * tanks.Initial)
    return -np.sum(stats.binom.logpmf(tanks.Killed, tanks.Initial, chance))


def Rffuncresp(params, data):
    a, h = params
    n = np.arange(1, data.Initial.max() + 1)
    chance = a / (1 + a * h * n)
    low, high = stats.binom.interval(0.95, n, chance)
    plt.scatter(data.Initial, data.Killed)
    plt.plot(n, n * chance, color="black")
    plt.fill_between(n, low, high, alpha=0.2)
    plt.xlabel("stocked")
    plt.ylabel("killed")
    return pd.DataFrame({"x": n, "y": n * chance, "lwr": low, "upr": high})


def NLL_myxRicker(params):
    a, b, shape = params
    mu = a * myxdat.day * np.exp(-b * myxdat.day)
    return -stats.gamma.logpdf(myxdat.titer, shape, mu / shape).sum()


def predict_myxRicker1(mle):
    a, b, shape = mle
    days = np.linspace(1, 10, 50)
    mu = a * days * np.exp(-b * days)
    low, high = stats.gamma.interval(0.95, shape, scale=mu / shape)
    plt.plot(myxdat.day, myxdat.titer, "o")
    plt.plot(days, mu, "k", days, low, "k--", days, high, "k--")
    plt.xlabel("day")
    plt.ylabel("titer")
    return pd.DataFrame({"x": days, "mean": mu, "lwr": low, "upr": high})


def CI_myxRicker1(mle, H):
    se = np.linalg.inv(H).diagonal()
    table = {"mle": mle, "se": se, "lwr": mle - 1.96 * se, "upr": mle + 1.96 * se}
    return pd.DataFrame(table, index=["a", "b", "shape"])


# Your answer to 4.3
# The band holds most of the points, so I would publish it.
