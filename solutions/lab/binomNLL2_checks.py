import numpy as np

from autograder.authoring import Exercise, Match

from ..common_mistakes import add_likelihood_mistakes
from .binomNLL2 import binomNLL2, tanks
from .slips import BINOMIAL_SLIPS, HOLLING_SLIPS, binomial_terms, holling_risk

exercise = Exercise(
    binomNLL2,
    points=2,
    public=[f"binomNLL2(np.array({p}))" for p in ([0.4, 0.005], [0.5, 0.0125], [0.8, 0.04])],
    hidden=[f"binomNLL2(np.array({p}))" for p in ([0.31, 0.02], [0.67, 0.009])],
    parts=[Match(rtol=1e-4)],
    hints=[
        "`a, h = params` unpacks the array, and `tanks['Initial']` is a column.",
        "The binomial needs one tadpole's chance: the expected number killed, divided by N.",
        "`stats.binom.logpmf(k, n, p)` takes a whole column for each of k, n and p.",
    ],
)


def log_terms(params: np.ndarray, slip: str = "") -> np.ndarray:
    stocked, killed = tanks.to_numpy().T
    return binomial_terms(killed, stocked, holling_risk(stocked, params, slip), slip)


add_likelihood_mistakes(exercise, log_terms, **BINOMIAL_SLIPS, **HOLLING_SLIPS)
