import numpy as np
from scipy import optimize, stats


def nll(p, k, n):
    return -stats.binom.logpmf(k, n, p).sum()


def on_grid(grid, k, n, drop):
    heights = np.array([nll(p, k, n) for p in grid])
    inside = grid[heights <= heights.min() + drop]
    return grid[heights.argmin()], inside.min(), inside.max()


def right_coarse_grid(k, n):
    return on_grid(np.arange(0.01, 1, 0.01), k, n, 2)


def right_coarse_grid_and_chi_squared(detections, visits):
    return list(on_grid(np.linspace(0.001, 0.999, 101), detections, visits, 1.92))


def right_roots(detections, visits):
    fit = optimize.minimize(nll, [0.5], (detections, visits), bounds=[(1e-6, 1 - 1e-6)])

    def rise(p):
        return nll(p, detections, visits) - fit.fun - 2

    return fit.x, optimize.brentq(rise, 1e-9, fit.x[0]), optimize.brentq(rise, fit.x[0], 1 - 1e-9)


def right_named(detections, visits):
    estimate, lower, upper = right_coarse_grid(detections, visits)
    return {"lower": lower, "upper": upper, "estimate": estimate}


def wrong_exchanged(detections, visits):
    "bounds exchanged"
    estimate, lower, upper = right_coarse_grid(detections, visits)
    return estimate, upper, lower


def wrong_interval_only(detections, visits):
    "wrong shape"
    return right_coarse_grid(detections, visits)[1:]


def wrong_coarse(detections, visits):
    "coarse grid"
    return on_grid(np.arange(0.05, 1, 0.05), detections, visits, 2)


def wrong_narrow_grid(detections, visits):
    "range too short"
    return on_grid(np.linspace(0.1, 0.9, 161), detections, visits, 2)


def wrong_position(detections, visits):
    "position"
    estimate, lower, upper = right_coarse_grid(detections, visits)
    return round(100 * estimate) - 1, lower, upper


def wrong_nearly_a_known_mistake(detections, visits):
    "worst chance"
    grid = np.arange(0.01, 1, 0.01)
    worst = grid[np.argmax([nll(p, detections, visits) for p in grid])]
    return worst, *right_coarse_grid(detections, visits)[1:]
