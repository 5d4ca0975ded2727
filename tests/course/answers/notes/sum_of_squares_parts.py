import numpy as np


def right_loop(p, x):
    mean, total = sum(x) / len(x), 0
    for value in x:
        total += (value - mean) ** 2
    return total, len(x) * (p - mean) ** 2


def right_variance(guess, values):
    return [values.size * values.var(), values.size * (values.mean() - guess) ** 2]


def right_by_subtraction(p, x):
    scatter = x @ x - x.sum() ** 2 / len(x)
    return np.array([scatter, np.sum((x - p) ** 2) - scatter])


def right_dict(p, x):
    return {"penalty": len(x) * (x.mean() - p) ** 2, "scatter": ((x - x.mean()) ** 2).sum()}


def wrong_caret(p, x):
    """caret"""
    return sum((x - x.mean()) ^ 2), len(x) * (x.mean() - p) ^ 2


def wrong_total(p, x):
    """wrong shape"""
    return np.sum((x - p) ** 2)


def wrong_variance_as_in_r(p, x):
    """variance rescaled wrongly"""
    return (len(x) - 1) * np.var(x), len(x) * (x.mean() - p) ** 2
