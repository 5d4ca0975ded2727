import numpy as np

from autograder.authoring import Exercise

from .binomial_max_likelihood_checks import MODELS, likelihood
from .binomial_max_mle import binomial_max_mle
from .slips import ESTIMATE, add_search_mistakes, search_hints

exercise = Exercise(
    binomial_max_mle,
    points=1,
    # Hidden curves are wider than the public ones, so that no search meets new flat ground.
    public=[f"binomial_max_mle({M}, 50, 10)" for M in (30, 20, 40)]
    + [f"binomial_max_mle{trays}" for trays in [(7, 12, 3), (2, 20, 3), (24, 25, 2)]],
    hidden=["binomial_max_mle(16, 30, 6)", "binomial_max_mle(14, 20, 4)"],
    parts=[ESTIMATE],
    digits=3,
    hints=search_hints("binomial_max_likelihood", "p, M, N, n"),
)


def estimate(M: int, N: int, n: int, slip: str) -> float:
    if slip == "all_seeds_pooled":
        return M / (N * n)
    grid = np.linspace(0, 1, 1001)
    return grid[likelihood(grid, M, N, n, slip).argmax()]


add_search_mistakes(exercise, likelihood)
exercise.slips(
    estimate,
    **MODELS
    | {
        "one_tray": "This is M / N, the estimate from one typical tray. The best of n trays "
        "flatters the seeds, so search the likelihood of the maximum instead."
    },
    all_seeds_pooled="You divided M by all the seeds sown, but M counts only the best tray.",
)
