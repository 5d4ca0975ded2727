import numpy as np
from scipy import optimize, stats


def bare(p, heads, flips):
    return p**heads * (1 - p) ** (flips - heads)


def right_tiny_likelihood(heads, flips):
    return optimize.fminbound(lambda p: -bare(p, heads, flips), 0, 1)


def wrong_narrow_bounds(heads, flips):
    """range too short"""

    def nll(p):
        return -stats.binom.logpmf(heads, flips, p)

    return optimize.minimize_scalar(nll, bounds=(0.25, 0.75), method="bounded").x


def right_grid(heads, flips):
    grid = np.linspace(0, 1, 100)
    return grid[bare(grid, heads, flips).argmax()]


def right_formula(heads, flips):
    return round(heads / flips, 2)


def wrong_no_minus(heads, flips):
    """likelihood minimised"""
    return optimize.fminbound(lambda p: stats.binom.pmf(heads, flips, p), 0.001, 0.999)


def wrong_no_minus_on_the_log(heads, flips):
    """likelihood minimised"""
    return optimize.fminbound(lambda p: stats.binom.logpmf(heads, flips, p), 0.01, 0.99)


def wrong_height(heads, flips):
    """height for estimate"""
    return optimize.minimize_scalar(
        lambda p: -stats.binom.logpmf(heads, flips, p), bounds=(0, 1), method="bounded"
    ).fun


def wrong_gradient_search_on_a_tiny_likelihood(heads, flips):
    """search never moved"""
    return optimize.minimize(lambda p: -bare(p[0], heads, flips), [0.5], bounds=[(0, 1)]).x


def wrong_optimize_as_in_r(heads, flips):
    """module called"""
    return optimize(lambda p: bare(p, heads, flips), (0, 1), maximum=True)


def wrong_field_as_in_r(heads, flips):
    """result field"""
    return optimize.minimize_scalar(lambda p: -bare(p, heads, flips), bounds=(0, 1)).minimum


def wrong_bounds_in_a_list(heads, flips):
    """scalar bounds"""
    return optimize.minimize_scalar(lambda p: -bare(p, heads, flips), bounds=[(0, 1)]).x


def wrong_first_entry_of_a_number(heads, flips):
    """scalar indexed"""
    return right_tiny_likelihood(heads, flips)[0]
