"""Part III's solutions against independent implementations.

Figures marked R were computed with R's bbmle and emdbook, and copied in.
"""

import numpy as np
import pytest
from iminuit import Minuit
from numpy.testing import assert_allclose
from scipy import stats
from statsmodels.stats.proportion import proportion_confint
from statsmodels.tools.numdiff import approx_fprime, approx_hess

from autograder.judging.findings import compare
from autograder.running.case import evaluate
from mlelab import data
from mlelab.course import SHIPPED, Course
from solutions.beyond.aic_table import aic_table
from solutions.beyond.best_of_starts import best_of_starts
from solutions.beyond.betabinom_nll import betabinom_nll
from solutions.beyond.bootstrap_rate import bootstrap_rate
from solutions.beyond.fit_model import fit_model
from solutions.beyond.fit_positive import fit_positive
from solutions.beyond.likelihood_ratio_test import likelihood_ratio_test
from solutions.beyond.profile_at import profile_at
from solutions.beyond.profile_coverage import profile_coverage
from solutions.beyond.quantile_residuals import quantile_residuals
from solutions.beyond.remaining_drop import remaining_drop
from solutions.beyond.wald_coverage import wald_coverage

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # searches try impossible values

DRAWS = 10_000  # the fewest that the statements allow
STOCKED, KILLED = data.reedfrog_funcresp().to_numpy().T
# R: the constant, Holling and beta-binomial Holling models of the tadpoles.
NLLS = np.array([52.21945389, 46.72135716, 42.36726020])
POSITIVE = np.array([True, False, True])
# R: (log c, b, log shape), their standard errors, the NLL, the NLL at b = 2, b's profile interval.
FIRS = {
    "nonwave": (
        [4.2207113798, 2.1800548068, 0.8666897272],
        [0.05679281392, 0.22036973461, 0.11058775601],
        702.3996447,
        702.7336745,
        [1.746981268, 2.616105150],
    ),
    "wave": (
        [3.9540155664, 1.4287495460, 0.3006530672],
        [0.10236895502, 0.20649075369, 0.09882449807],
        733.2029837,
        736.9443661,
        [1.022658921, 1.835959733],
    ),
}


@pytest.fixture(scope="module")
def keys():
    return {key.name: key for key in Course(SHIPPED).key("beyond").items}


def arguments(key, case):
    """What a case passes to the function."""
    source = case.source.replace(f"nll({key.function}", f"({key.function}")
    return evaluate(source, key.function, lambda *args: args)


def migrad(nll, start, positive, fixed=None):
    minuit = Minuit(nll, start)
    minuit.errordef, minuit.tol = Minuit.LIKELIHOOD, 1e-3
    minuit.limits = [(0 if marked else None, None) for marked in positive]
    if fixed:
        minuit.fixto(*fixed)
    return minuit.migrad()


def cone_nll(pop):
    trees = data.fir_fecundity().query("pop == @pop").dropna()
    dbh, cones = trees[["DBH", "fecundity"]].to_numpy().T
    return lambda p: -stats.gamma.logpdf(cones, p[2], scale=p[0] * (dbh / 10) ** p[1] / p[2]).sum()


def test_fir_data_are_those_in_r():
    firs = data.fir_fecundity()
    assert_allclose([len(firs), firs["DBH"].sum(), firs["fecundity"].sum()], [333, 2572.7, 15731.2])


def test_fit_positive_gets_as_low_as_minuit(keys):
    searches = [case for case in keys["fit_positive"].cases if "nll(fit_positive(" in case.source]
    assert len(searches) >= 5
    for case in searches:
        nll, start, positive = arguments(keys["fit_positive"], case)
        best = fit_positive(nll, start, positive)
        assert nll(best) == pytest.approx(migrad(nll, start, positive).fval, abs=1e-4)
        assert (best[positive] >= 0).all()


def test_best_of_starts_finds_the_deepest_valley_of_all(keys):
    for case in keys["best_of_starts"].cases:
        nll, starts = arguments(keys["best_of_starts"], case)
        tries = [[5, 9, x] for x in range(1, 13, 2)] if starts.shape[1] == 3 else starts
        lowest = min(migrad(nll, row, [True] * len(row)).fval for row in tries)
        assert nll(best_of_starts(nll, starts)) == pytest.approx(lowest, abs=1e-4)


def test_remaining_drop_agrees_with_statsmodels_derivatives(keys):
    for case in keys["remaining_drop"].cases:
        nll, params = arguments(keys["remaining_drop"], case)
        slope = approx_fprime(params, nll, centered=True)
        curvatures, directions = np.linalg.eigh(approx_hess(params, nll))
        drop = np.sum((slope @ directions) ** 2 / curvatures) / 2
        expected = drop if curvatures.min() > 0 else np.inf
        assert remaining_drop(nll, params) == pytest.approx(expected, rel=1e-4)


def test_remaining_drop_is_exact_for_a_quadratic():
    def bowl(x):
        return 3 + (x[0] - 1) ** 2 + 4 * (x[0] - 2 * x[1]) ** 2

    assert remaining_drop(bowl, np.array([3.0, 1.0])) == pytest.approx(8)


@pytest.mark.parametrize("level", [0.6, 0.95])
def test_bootstrap_rate_agrees_with_the_chi_squared_law(level):
    gaps = np.array([0.3, 2.2, 1.4, 0.8, 5.3])
    exact = 0.5 * 10 / np.array(stats.chi2.interval(level, 10))[::-1]
    assert_allclose(bootstrap_rate(gaps, level), [0.5, *exact], rtol=0.01)


@pytest.mark.parametrize(("p", "n", "level"), [(0.06, 25, 0.95), (0.3, 40, 0.9), (0.8, 9, 0.8)])
def test_wald_coverage_agrees_with_statsmodels_intervals(p, n, level):
    counts = np.arange(n + 1)
    lower, upper = proportion_confint(counts, n, 1 - level, method="normal")
    expected = stats.binom.pmf(counts[(lower <= p) & (p <= upper)], n, p).sum()
    assert wald_coverage(p, n, level) == pytest.approx(expected)


def test_profile_coverage_agrees_with_r():
    got = [profile_coverage(*case) for case in [(0.06, 25, 0.95), (0.3, 40, 0.9), (0.8, 9, 0.8)]]
    assert_allclose(got, [0.9849507298, 0.8814042374, 0.7801405440])


def allowed(key, case):
    """The lowest and highest numbers that the last part of an item accepts."""
    found = compare(key.parts[-1], case, case.accepted[0], case.accepted[0])
    return (found.want - found.tolerance).ravel(), (found.want + found.tolerance).ravel()


@pytest.mark.parametrize("name", ["wald_coverage", "profile_coverage"])
def test_an_honest_coverage_simulation_almost_never_fails(keys, name):
    chance = 0
    for case in keys[name].cases:
        hits = stats.binom(DRAWS, case.accepted[0]["value"])
        (low,), (high,) = allowed(keys[name], case)
        chance += hits.cdf(low * DRAWS) + hits.sf(high * DRAWS)
    assert 0 < chance < 1e-5


def test_an_honest_bootstrap_almost_never_fails(keys):
    """A sample quantile lies below x when enough draws do, and their number is binomial."""
    key, chance = keys["bootstrap_rate"], 0
    for case in key.cases:
        gaps, level = arguments(key, case)
        rank = DRAWS * np.array([1 - level, 1 + level]) / 2
        low, high = (
            stats.binom(DRAWS, stats.invgamma.cdf(edge, len(gaps), scale=len(gaps) / gaps.mean()))
            for edge in allowed(key, case)
        )
        chance += np.sum(low.sf(rank - 2) + high.cdf(rank + 1))  # by any rule for interpolating
    assert 0 < chance < 1e-5


def test_likelihood_ratio_test_agrees_with_r():
    constant, holling, beta = NLLS
    assert_allclose(likelihood_ratio_test(constant, holling, 1), [10.99619344, 9.12992047e-4], 1e-6)
    assert_allclose(likelihood_ratio_test(constant, beta, 2), [19.70438738, 5.26316088e-5], 1e-6)
    assert likelihood_ratio_test(holling, beta, 1, True)[1] == pytest.approx(0.001583914485)
    assert likelihood_ratio_test(holling, holling + 1e-6, 1, True) == (0, 1)


def test_aic_table_agrees_with_r():
    expected = [
        [106.43890777, 106.72462206, 13.990101667, 0.0008638959574],
        [97.44271433, 98.36579125, 5.631270861, 0.0564362942221],
        [90.73452039, 92.73452039, 0, 0.9426998098205],
    ]
    assert_allclose(aic_table(NLLS, np.array([1, 2, 3]), 16), expected, rtol=1e-6)


def test_quantile_residuals_agree_with_r():
    model = stats.binom([5, 50, 75], [0.5, 0.37, 0.32])
    got = quantile_residuals(np.array([1, 5, 32]), model, np.array([0.2, 0.5, 0.9]))
    assert_allclose(got, [-1.534120544, -4.269159124, 2.034768771])


def test_quantile_residuals_of_a_true_model_are_standard_normal():
    rng = np.random.default_rng(0)
    model = stats.poisson(rng.uniform(0.2, 3, 20_000))
    residuals = quantile_residuals(model.rvs(random_state=rng), model, rng.random(20_000))
    assert stats.kstest(residuals, "norm").pvalue > 0.01


@pytest.mark.parametrize(
    ("a", "h", "theta", "from_r"),
    [(0.5, 0.0125, 12, 43.27743072), (0.53999129004, 0.01798584391, 26.44454619444, NLLS[2])],
)
def test_betabinom_nll_agrees_with_r(a, h, theta, from_r):
    risk = a / (1 + a * h * STOCKED)
    assert betabinom_nll(KILLED, STOCKED, risk, theta) == pytest.approx(from_r, abs=1e-7)


@pytest.mark.parametrize("pop", FIRS)
def test_fit_model_agrees_with_r(pop):
    centre, se = map(np.array, FIRS[pop][:2])
    mle, lwr, upr = (
        np.where(POSITIVE, np.exp(x), x) for x in centre + np.outer([0, -1.959964, 1.959964], se)
    )
    expected = np.column_stack([mle, se * np.where(POSITIVE, mle, 1), lwr, upr])
    assert_allclose(fit_model(cone_nll(pop), np.array([70.0, 2, 2]), POSITIVE), expected, 2e-4)


@pytest.mark.parametrize("pop", FIRS)
def test_profile_at_agrees_with_r(pop):
    lowest, at_two, bounds = FIRS[pop][2:]
    nll, start = cone_nll(pop), np.array([70.0, 2, 2])
    got = [profile_at(nll, start, POSITIVE, 1, b) for b in [2, *bounds]]
    assert_allclose(got, [at_two, lowest + 1.920729, lowest + 1.920729], atol=1e-3, rtol=0)


def test_profile_at_gets_as_low_as_minuit(keys):
    for case in keys["profile_at"].cases:
        nll, start, positive, *fixed = arguments(keys["profile_at"], case)
        lowest = migrad(nll, start, positive, fixed).fval
        assert profile_at(nll, start, positive, *fixed) == pytest.approx(lowest, abs=1e-4)
