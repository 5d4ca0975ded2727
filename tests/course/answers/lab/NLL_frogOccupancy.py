import math

import numpy as np
from scipy import stats


def right_by_hand(prob):
    total = 0
    for k in (3, 2, 6):
        total -= math.log(math.comb(10, k) * prob**k * (1 - prob) ** (10 - k))
    return total


def right_product_then_log(p, counts=(3, 2, 6), visits=10):
    print("working")
    return -np.log(np.prod(stats.binom(visits, p).pmf(counts)))


def right_in_an_array_of_one(p):
    return np.array([-stats.binom.logpmf([3, 2, 6], 10, np.clip(p, 1e-12, 1)).sum()])


def wrong_terms(p):
    "not summed"
    return -stats.binom.logpmf([3, 2, 6], 10, p)


def wrong_printed(p):
    "printed"
    print(right_by_hand(p))


def wrong_no_return(p):
    "no return"
    right_by_hand(p)


def wrong_hard_coded(p):
    "constant"
    return 6.853154


def wrong_nan(p):
    "nan"
    return float("nan")


def wrong_equal_to_everything(p):
    "wrong type"
    return type("Agreeable", (), {"__eq__": lambda *_: True})()


def wrong_text(p):
    "text"
    return f"{right_by_hand(p):.3f}"


def wrong_rounded(p):
    "rounded"
    return round(right_by_hand(p), 1)


def wrong_shifted(p):
    "shifted"
    return right_by_hand(p) + 1


def wrong_scaled(p):
    "scaled"
    return right_by_hand(p) / 10


def wrong_caret(p):
    "caret"
    return -np.log(p ^ 11)


def wrong_method(p):
    "not called"
    return -stats.binom.logpmf([3, 2, 6], 10, p).sum


def wrong_r_function(p):
    "R name"
    return -sum(dbinom([3, 2, 6], 10, p))  # noqa: F821


def wrong_r_keyword(p):
    "keyword"
    return -sum(stats.binom.pmf([3, 2, 6], 10, p, log=True))


def wrong_no_parameter():
    "signature"
    return 1
