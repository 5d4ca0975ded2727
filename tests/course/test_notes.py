"""The solutions to the notes agree with 40-digit results, closed forms and exact arithmetic."""

from fractions import Fraction
from itertools import product
from math import comb, prod

import numpy as np
import pytest
from scipy import stats

from autograder.authoring.record import record
from autograder.judging.judge import judge
from autograder.running.observe import observe
from solutions.notes import coin_likelihood_checks, recapture_mle_checks
from solutions.notes.binomial_max_likelihood import binomial_max_likelihood
from solutions.notes.binomial_max_mle import binomial_max_mle
from solutions.notes.coin_likelihood import coin_likelihood
from solutions.notes.coin_mle import coin_mle
from solutions.notes.genotype_likelihood import genotype_likelihood
from solutions.notes.genotype_mle import genotype_mle
from solutions.notes.rayleigh_mle import rayleigh_mle
from solutions.notes.rayleigh_nll import rayleigh_nll
from solutions.notes.recapture_likelihood import recapture_likelihood
from solutions.notes.recapture_mle import recapture_mle
from solutions.notes.sum_of_squares_parts import sum_of_squares_parts

X = np.array([1.0, 2.0, 2.0, 7.0])
SEARCH = 1e-5  # the default tolerance of a bounded search


def closely(value):
    return pytest.approx(value, rel=1e-9, abs=0)


@pytest.mark.parametrize(("p", "penalty"), [(3, 0), (0.5, 25), (5, 16)])
def test_sum_of_squares_splits_as_by_hand(p, penalty):
    assert sum_of_squares_parts(p, X) == (22, penalty)
    assert np.sum((X - p) ** 2) == 22 + penalty


@pytest.mark.parametrize("alpha", [0.01, 0.7, 40])
def test_rayleigh_nll_agrees_with_scipy(alpha):
    assert rayleigh_nll(alpha, X) == closely(-stats.rayleigh.logpdf(X, scale=alpha**-0.5).sum())


def test_rayleigh_estimate_agrees_with_scipy():
    assert rayleigh_mle(X) == closely(stats.rayleigh.fit(X, floc=0)[1] ** -2)


@pytest.mark.parametrize("heads", [55, 30, 70])
def test_coin(heads):
    exact = comb(100, heads) * Fraction(1, 10) ** heads * Fraction(9, 10) ** (100 - heads)
    assert coin_likelihood(0.1, heads, 100) == closely(float(exact))
    assert coin_mle(heads, 100) == pytest.approx(heads / 100, abs=SEARCH)


@pytest.mark.parametrize(("counts", "mle"), [((10, 30, 20), 0.41666666667), ((30, 30, 30), 0.5)])
def test_genotype_estimate(counts, mle):
    assert genotype_mle(*counts) == pytest.approx(mle, abs=SEARCH)


def test_genotype_likelihood_by_hand():
    assert genotype_likelihood(0.25, 1, 2, 1) == closely(12 * 1 * 6**2 * 9 / 16**4)


def test_recapture_ties_at_249_and_250():
    below, first, second, above = (recapture_likelihood(N, 50, 20, 4) for N in range(248, 252))
    assert below < first == second > above
    assert first == closely(0.22745398847)
    assert recapture_mle(50, 20, 4) in (249, 250)


@pytest.mark.parametrize("survey", [(30, 25, 7), (70, 38, 9), (9, 5, 5), (12, 7, 5)])
def test_recapture_estimate_is_the_ratio_rounded_down(survey):
    marked, sampled, recaptured = survey
    assert recapture_mle(*survey) == marked * sampled // recaptured


def test_only_the_public_example_of_recapture_has_a_tie():
    cases = record(recapture_mle_checks.exercise).cases
    accepted = [{outcome["value"] for outcome in case.accepted} for case in cases]
    assert accepted[0] == {249, 250}
    assert all(len(values) == 1 for values in accepted[1:])


@pytest.mark.parametrize(
    ("p", "exact"),
    [
        (0.05, 1.5734843094e-25),
        (0.1, 5.7298119581e-17),
        (0.5, 0.19811549614),
        (0.9, 5.5579683431e-77),
    ],
)
def test_binomial_max_likelihood_keeps_its_digits_in_both_tails(p, exact):
    assert binomial_max_likelihood(p, 30, 50, 10) == closely(exact)


@pytest.mark.parametrize("M", range(5))
def test_binomial_max_likelihood_agrees_with_listing_every_outcome(M):
    mass = [comb(4, j) * 0.3**j * 0.7 ** (4 - j) for j in range(5)]
    outcomes = [trays for trays in product(range(5), repeat=3) if max(trays) == M]
    total = sum(prod(mass[count] for count in trays) for trays in outcomes)
    assert binomial_max_likelihood(0.3, M, 4, 3) == closely(total)


@pytest.mark.parametrize(
    ("M", "exact"), [(20, 0.30585283059), (30, 0.49967415819), (40, 0.71099988394)]
)
def test_binomial_max_estimate_and_the_equation_in_its_model_answer(M, exact):
    assert binomial_max_mle(M, 50, 10) == pytest.approx(exact, abs=SEARCH)
    at_most, below = stats.binom.cdf([M, M - 1], 50, exact)
    assert (50 - M) * exact * at_most**9 == pytest.approx(M * (1 - exact) * below**9)


def judge_coin(answer):
    key = record(coin_likelihood_checks.exercise)
    return judge(key, list(observe(answer, key.trial)))


def test_tiny_likelihoods_are_told_apart():
    assert judge_coin(lambda *args: coin_likelihood(*args) + 1e-30).status == "wrong"


def test_an_unknown_mistake_is_not_blamed_on_a_known_one_of_another_scale():
    verdict = judge_coin(lambda *args: coin_likelihood(*args) ** 0.9)
    assert (verdict.status, verdict.cause) == ("wrong", "")


def test_feedback_says_when_it_quotes_rescaled_values():
    verdict = judge_coin(lambda p, heads, flips: p**heads * (1 - p) ** flips)
    assert "after dividing all your values by" in verdict.observed
