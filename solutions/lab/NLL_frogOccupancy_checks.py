import numpy as np
from scipy import stats

from autograder.authoring import Exercise, Match

from ..common_mistakes import add_likelihood_mistakes
from .NLL_frogOccupancy import NLL_frogOccupancy
from .slips import BINOMIAL_SLIPS, binomial_terms

exercise = Exercise(
    NLL_frogOccupancy,
    points=1,
    # At 0.5 alone, p and 1 - p could be exchanged unnoticed.
    public=[f"NLL_frogOccupancy({p})" for p in (0.5, 0.3, 0.82)],
    hidden=[f"NLL_frogOccupancy({p})" for p in (0.11, 0.64)],
    parts=[Match(rtol=1e-4)],
    hints=[
        "Each pond's count is binomial: 10 tries, each with chance p.",
        "`stats.binom.logpmf(k, n, p)` is the log-probability of k successes in n tries, and k "
        "may be an array.",
        "Add the log-probabilities with `.sum()`, and return minus the total.",
    ],
)


def log_terms(p: float, slip: str = "") -> np.ndarray:
    if slip == "ponds_pooled":
        return stats.binom.logpmf([11], 30, p)
    return binomial_terms(np.array([3, 2, 6]), 30 if slip == "thirty_visits" else 10, p, slip)


add_likelihood_mistakes(
    exercise,
    log_terms,
    **BINOMIAL_SLIPS,
    ponds_pooled="You pooled the ponds into 11 detections in 30 visits, which changes the "
    "constant. Give each pond its own binomial term.",
    thirty_visits="You gave each pond 30 visits. Each had 10.",
)
