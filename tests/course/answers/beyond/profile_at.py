import numpy as np
from scipy import optimize


def right_bounds(nll, start, positive, index, value):
    bounds = [(1e-8, None) if marked else (None, None) for marked in positive]
    bounds[index], start[index] = (value, value), value
    return optimize.minimize(nll, start, method="SLSQP", bounds=bounds).fun


def right_overwriting(f, x0, mask, i, fixed):
    def inner(x):
        params = np.where(mask, np.exp(x), x)
        params[i] = fixed
        return f(params)

    return optimize.minimize(inner, np.where(mask, np.log(x0), x0), method="Nelder-Mead").fun


def right_lists(nll, start, positive, index, value):
    others = [i for i in range(len(start)) if i != index]

    def inner(rest):
        params = [np.exp(x) if positive[i] else x for i, x in zip(others, rest, strict=True)]
        return nll(params[:index] + [value] + params[index:])

    first = [np.log(start[i]) if positive[i] else start[i] for i in others]
    return optimize.minimize(inner, first).fun


def wrong_only_a_start(nll, start, positive, index, value):
    "not fixed"
    start[index] = value
    bounds = [(1e-8, None) if marked else (None, None) for marked in positive]
    return optimize.minimize(nll, start, method="Nelder-Mead", bounds=bounds).fun


def wrong_no_search(nll, start, positive, index, value):
    "no refit"
    start[index] = value
    return nll(start)


def wrong_parameters(nll, start, positive, index, value):
    "wrong shape"
    return start


def wrong_marks_not_shortened(nll, start, positive, index, value):
    "mask length"
    return np.delete(start, index)[positive]


def wrong_result_taken_for_a_fit(nll, start, positive, index, value):
    "already the parameters"
    return optimize.minimize(nll, start).x.fun
