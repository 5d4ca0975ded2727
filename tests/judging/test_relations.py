"""A general cause must be true of the results that it is given for."""

import numpy as np
import pytest

from autograder.judging.judge import judge
from tests.judging.test_core import KEYS


def verdict(name, change):
    key = KEYS[name]
    right = [case.accepted[0] for case in key.cases]
    return judge(key, [outcome | {"value": change(outcome["value"])} for outcome in right])


def with_bounds(bounds):
    def change(value):
        estimate = np.array(value["mle"])
        lower, upper = bounds(estimate, value["upr"] - estimate)
        return value | {"lwr": lower.tolist(), "upr": upper.tolist()}

    return verdict("CI_myxRicker1", change)


@pytest.mark.parametrize("name", ["NLL_myxRicker", "rayleigh_nll"])
def test_infinity_is_neither_a_constant_nor_a_factor(name):
    assert (
        verdict(name, lambda value: np.full(np.shape(value), np.inf).tolist()).cause == "infinite"
    )


def test_bounds_of_zero_are_not_blamed_on_the_whole_function():
    assert "for lwr and upr are 0" in with_bounds(lambda fit, margin: [0 * fit, 0 * fit]).advice


@pytest.mark.parametrize(("factor", "said"), [(1.3143, "were 99.0%"), (3.3, "extra factor")])
def test_a_wide_interval_is_given_a_level_only_if_someone_could_mean_it(factor, said):
    # 2.5758 / 1.9600 = 1.3142, from tables of the normal distribution
    wide = with_bounds(lambda fit, margin: [fit - factor * margin, fit + factor * margin])
    assert said in wide.advice
