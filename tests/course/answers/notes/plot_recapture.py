import matplotlib.pyplot as plt
import numpy as np
from scipy import stats


def heights(sizes, marked, sampled, recaptured):
    return stats.hypergeom.pmf(recaptured, sizes, marked, sampled)


def right_stems(*survey):
    sizes = np.arange(0, 500, 10)  # the first few are impossible
    plt.stem(sizes, heights(sizes, *survey))


def right_bars(*survey):
    sizes = np.arange(70, 370, 6)
    plt.bar(sizes, heights(sizes, *survey))


def right_log_axis(*survey):
    sizes = np.geomspace(70, 5000, 50).astype(int)
    plt.semilogx(sizes, heights(sizes, *survey))


def wrong_stops_before_the_peak(*survey):
    """peak not shown"""
    sizes = np.arange(70, 200, 2)
    plt.plot(sizes, heights(sizes, *survey))


def wrong_fractions(*survey):
    """peak not shown"""
    sizes = np.linspace(70, 500, 100)
    plt.plot(sizes, heights(sizes, *survey))
