"""The lab's solutions against independent figures.

The tables in `printed/` and the printed values come from Lab 3 of NRES 746 (University of Nevada,
Reno), which used R. The exact values were computed separately, to 40 digits.
"""

from pathlib import Path

import matplotlib.pyplot as plt
import numdifftools as nd
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import optimize, stats

from mlelab import data
from solutions.lab.binomNLL2 import binomNLL2
from solutions.lab.CI_myxRicker1 import CI_myxRicker1
from solutions.lab.CI_myxRicker2 import CI_myxRicker2
from solutions.lab.fits import FITTED
from solutions.lab.NLL_frogOccupancy import NLL_frogOccupancy
from solutions.lab.NLL_myxRicker import NLL_myxRicker
from solutions.lab.predict_myxRicker1 import predict_myxRicker1
from solutions.lab.predict_myxRicker2 import predict_myxRicker2
from solutions.lab.Rffuncresp import Rffuncresp
from solutions.lab.rule_of_two import rule_of_two

R_HOLLING = np.array([0.52593924149, 0.01660612551])
R_MLE = np.array([3.5614932510, 0.1713346465, 90.6790545145])
R_HESSIAN = np.array(
    [
        [193.0060518, -3462.587148, 0.0003118310055],
        [-3462.587148, 72510.61180, -0.0040982808258],
        [0.0003118310055, -0.0040982808258, 0.0016478356457],
    ]
)
PRINTED_WALD = np.array(
    [
        [3.5614933, 0.190148100, 3.1888098, 3.9341767],
        [0.1713346, 0.009810172, 0.1521071, 0.1905622],
        [90.6790545, 24.634465753, 42.3963889, 138.9617202],
    ]
)
MLE = np.array([3.5612470824, 0.17132910047, 90.511932913])
HESSIAN = np.array(
    [[192.6927571, -3456.548392, 0], [-3456.548392, 72378.27206, 0], [0, 0, 0.001653935287]]
)
PROFILE = [
    [3.1971828488, 3.9724070056],
    [0.15137006741, 0.19126340128],
    [50.478928889, 147.6296431],
]


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def minimum(nll, start):
    options = {"xatol": 1e-9, "fatol": 1e-12, "maxfev": 5000}
    return optimize.minimize(nll, start, method="Nelder-Mead", options=options)


def test_data_sets_are_whole_and_fresh():
    spoilt = data.myxomatosis()
    spoilt["day"] = 0
    assert data.reedfrog_predation()[["density", "surv"]].sum().tolist() == [1120, 783]
    assert data.reedfrog_funcresp().sum().tolist() == [610, 212]
    assert_allclose(data.myxomatosis()[["day", "titer"]].sum(), [1425, 943.322])
    sizes = map(len, [data.reedfrog_predation(), data.reedfrog_funcresp(), data.myxomatosis()])
    assert list(sizes) == [48, 16, 149]


def test_printed_likelihoods():
    assert NLL_frogOccupancy(0.5) == pytest.approx(6.853154, abs=5e-7)
    assert binomNLL2(np.array([0.4, 0.005])) == pytest.approx(49.51338, abs=5e-6)
    assert NLL_myxRicker(np.array([4, 0.2, 50])) == pytest.approx(34.4592, abs=5e-5)
    assert NLL_myxRicker(np.array([1, 0.2, 50])) == pytest.approx(2336.22, abs=5e-3)
    assert NLL_myxRicker(R_MLE) == pytest.approx(29.50916794, abs=1e-7)


def test_printed_reed_frog_example():
    tanks = data.reedfrog_predation().query("pred == 'pred' and size == 'small' and density == 10")
    killed = (tanks["density"] - tanks["surv"]).to_numpy()
    assert killed.tolist() == [3, 5, 1, 1]
    assert stats.binom.logpmf(killed, 10, 0.5).sum() == pytest.approx(-12.8038, abs=5e-5)
    assert stats.binom.pmf(killed, 10, 0.5).prod() == pytest.approx(2.750312e-06, rel=1e-6)
    estimate = rule_of_two(killed, 10)[0]
    assert estimate == pytest.approx(0.25)
    assert -stats.binom.logpmf(killed, 10, estimate).sum() == pytest.approx(7.571315, abs=5e-7)


def test_printed_delta_example():
    def f(x):
        return 1 / (x[0] ** 2 + np.log(x[1]))

    gradient = nd.Gradient(f, step=1e-4)([2.2, 4.1])
    margin = stats.norm.ppf(0.975) * np.sqrt(gradient @ [[1, 0.2], [0.2, 1.5]] @ gradient)
    interval = f([2.2, 4.1]) + np.array([0, -margin, margin])
    assert_allclose(interval, [0.15997474, -0.06366178, 0.38361125], atol=1e-8)


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("Rffuncresp", lambda: Rffuncresp(R_HOLLING, data.reedfrog_funcresp())),
        ("predict_myxRicker1", lambda: predict_myxRicker1(R_MLE)),
        ("predict_myxRicker2_confidence", lambda: predict_myxRicker2(R_MLE, R_HESSIAN)),
    ],
)
def test_printed_tables(name, make):
    printed, ours = pd.read_csv(Path(__file__).parent / "printed" / f"{name}.csv"), make()
    assert list(ours) == list(printed)
    assert_allclose(ours, printed, rtol=0, atol=6e-7)


def test_printed_wald_intervals():
    assert_allclose(CI_myxRicker1(R_MLE, R_HESSIAN), PRINTED_WALD, rtol=0, atol=1e-7)
    wald = CI_myxRicker2(R_MLE, R_HESSIAN, 29.50916794, profile=False)
    assert_allclose(wald, PRINTED_WALD[:, [0, 2, 3]], rtol=0, atol=1e-7)


def test_profile_bounds_are_the_exact_ones():
    assert_allclose(CI_myxRicker2(MLE, HESSIAN, 29.5091426324)[["lwr", "upr"]], PROFILE, rtol=1e-5)


def test_the_printed_grid_bounds_for_the_profile_would_pass():
    from autograder.judging.judge import judge
    from mlelab.course import SHIPPED, Course

    key = next(key for key in Course(SHIPPED).key("lab").items if key.name == "CI_myxRicker2")
    printed = [[3.2060577, 3.9711720], [0.1514887, 0.1910433], [50.5185915, 147.3398345]]
    outcomes = [case.accepted[0] for case in key.cases]
    outcomes[0] = outcomes[0] | {"value": np.column_stack([R_MLE, printed]).tolist()}
    assert judge(key, outcomes).status == "passed"


def test_exact_fits():
    assert_allclose(rule_of_two(np.array([3, 2, 6]), 10), [11 / 30, 0.2075973, 0.548503], atol=1e-4)
    holling = minimum(binomNLL2, [0.5, 1 / 80])
    assert_allclose([*holling.x, holling.fun], [0.52589293518, 0.016603256603, 46.721357164], 1e-6)
    ricker = minimum(NLL_myxRicker, [1, 0.2, 50])
    assert_allclose([*ricker.x, ricker.fun], [*MLE, 29.5091426324], rtol=1e-6)
    se = CI_myxRicker1(MLE, nd.Hessian(NLL_myxRicker, step=MLE / 10_000)(MLE))["se"]
    assert_allclose(se, [0.19028000093, 0.009817970773, 24.588993006], rtol=1e-5)


def test_the_examples_use_the_converged_fit():
    assert_allclose(FITTED.mle, MLE, rtol=1e-6)
    assert_allclose(FITTED.hessian, HESSIAN, rtol=1e-5)


def test_prediction_band():
    band = predict_myxRicker2(MLE, HESSIAN, prediction=True)[["lwr", "upr"]].iloc[[0, -1]]
    assert_allclose(band, [[2.34, 3.74], [4.98, 8.06]], rtol=0.01)
