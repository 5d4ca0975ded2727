import matplotlib.pyplot as plt
import numpy as np
from scipy import stats


def heights(sizes, marked, sampled, recaptured):
    return stats.hypergeom.pmf(recaptured, sizes, marked, sampled)


def guess(marked, sampled, recaptured):
    return marked * sampled // recaptured


def right_stems(*survey):
    sizes = np.arange(0, 2 * guess(*survey), guess(*survey) // 20)  # the first few are impossible
    plt.stem(sizes, heights(sizes, *survey))


def right_bars(*survey):
    sizes = np.linspace(survey[0], 1.5 * guess(*survey), 50).round()
    plt.bar(sizes, heights(sizes, *survey))


def right_log_axis(*survey):
    sizes = np.geomspace(survey[0], 5000, 50).astype(int)
    plt.semilogx(sizes, heights(sizes, *survey))


def wrong_stops_before_the_peak(*survey):
    """peak not shown"""
    sizes = np.arange(70, 200, 2)
    plt.plot(sizes, heights(sizes, *survey))


def wrong_fractions(*survey):
    """too few points"""
    sizes = np.linspace(70, 500, 100)
    plt.plot(sizes, heights(sizes, *survey))


def wrong_range_for_the_newts(*survey):
    """peak not shown"""
    sizes = np.arange(10, 750)
    plt.plot(sizes, heights(sizes, *survey))
