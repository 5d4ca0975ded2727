"""Imported by the fork server, to do once what each child would otherwise do on first use."""

import importlib.resources
import io

import matplotlib.pyplot as plt
import numdifftools
import numpy as np
import pandas as pd
from scipy import optimize, stats

from autograder.running.figures import recording


def _exercise_the_libraries() -> None:
    importlib.resources.files(__package__)
    table = pd.read_csv(io.BytesIO(b"x,y\n1,2.5\n2,3.5\n")).query("x > 0")
    stats.binom.logpmf(table["x"], 3, 0.5)
    stats.gamma.ppf(0.5, 2, scale=table["y"])
    best = optimize.minimize(lambda x: np.sum(x**2), [1.0], method="Nelder-Mead").x
    numdifftools.Gradient(np.sum)(best)
    with recording():
        _, axes = plt.subplots()
        axes.plot(table["x"], table["y"], label="line")
        axes.scatter(table["x"], table["y"])
        axes.fill_between(table["x"], 0, table["y"])
        axes.legend()


_exercise_the_libraries()
