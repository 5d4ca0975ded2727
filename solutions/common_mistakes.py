"""The ways of spoiling any negative log-likelihood, for all assignments."""

from collections.abc import Callable
from typing import Any

import numpy as np

from autograder.authoring import Exercise

# name: (what the student did with the log-probabilities, advice)
COMBINATIONS: dict[str, tuple[Callable[[np.ndarray], float], str]] = {
    "no minus sign": (
        np.sum,
        "This is the log-likelihood. The minus sign is missing: return its negative.",
    ),
    "logs not taken": (
        lambda logs: -np.exp(logs).sum(),
        "You added up the probabilities or densities, not their logarithms. Use `.logpmf` or "
        "`.logpdf` in place of `.pmf` or `.pdf`.",
    ),
    "logs not taken, no minus sign": (
        lambda logs: np.exp(logs).sum(),
        "You added up the probabilities or densities, not their logarithms. Use `.logpmf` or "
        "`.logpdf`, and put a minus sign before the sum.",
    ),
    "log of a sum": (
        lambda logs: -np.log(np.exp(logs).sum()),
        "You took the logarithm of the sum. Take each observation's logarithm first, then add.",
    ),
    "plain likelihood": (
        lambda logs: np.exp(logs.sum()),
        "This is the likelihood itself. Return minus its logarithm, as a sum of logarithms.",
    ),
    "minus the likelihood": (
        lambda logs: -np.exp(logs.sum()),
        "This is minus the likelihood, with no logarithm. Add up `.logpmf` or `.logpdf` instead.",
    ),
    "logs multiplied": (
        lambda logs: -np.prod(logs),
        "You multiplied the logarithms. Probabilities multiply, so their logarithms add.",
    ),
    "averaged": (
        lambda logs: -np.mean(logs),
        "You took the mean of the terms. A log-likelihood is their sum.",
    ),
    "base 10": (
        lambda logs: -logs.sum() / np.log(10),
        "You used logarithms to base 10. Use natural ones: `np.log`.",
    ),
    "base 2": (
        lambda logs: -logs.sum() / np.log(2),
        "You used logarithms to base 2. Use natural ones: `np.log`.",
    ),
    "doubled": (
        lambda logs: -2 * logs.sum(),
        "This is twice the negative log-likelihood. Leave out the factor of 2.",
    ),
    "last observation only": (
        lambda logs: -logs[-1],
        "Only the last observation counts. In a loop, add to the total with `+=`, not `=`.",
    ),
    "first observation only": (
        lambda logs: -logs[0],
        "Only the first observation counts. Is your `return` indented inside the loop?",
    ),
    "first observation skipped": (
        lambda logs: -logs[1:].sum(),
        "The first observation is left out. Python counts from 0, so start the loop there.",
    ),
    "last observation skipped": (
        lambda logs: -logs[:-1].sum(),
        "The last observation is left out. `range(n)` already stops at n - 1.",
    ),
}


def add_likelihood_mistakes(
    exercise: Exercise, log_terms: Callable[..., np.ndarray], **slips: str
) -> None:
    """`log_terms` gives each observation's log-probability, spoilt as its `slip=` says."""

    def combining(combine: Callable[[np.ndarray], float]) -> Callable[..., float]:
        return lambda *args: combine(log_terms(*args))

    def spoilt(*args: Any, slip: str) -> float:
        return -log_terms(*args, slip=slip).sum()

    for name, (combine, advice) in COMBINATIONS.items():
        exercise.mistake(advice, name)(combining(combine))
    exercise.slips(spoilt, **slips)
