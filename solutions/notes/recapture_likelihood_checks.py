from typing import Any

from scipy import stats
from scipy.special import binom

from autograder.authoring import Exercise

from .recapture_likelihood import recapture_likelihood
from .slips import LIKELIHOOD, add_scale_mistakes, curve

exercise = Exercise(
    recapture_likelihood,
    points=1,
    public=[
        curve("recapture_likelihood(N, 50, 20, 4)", (70, 150, 250, 400, 2000)),
        curve("recapture_likelihood(N, 30, 25, 7)", (48, 80, 107, 200, 5000)),
    ],
    hidden=[
        curve("recapture_likelihood(N, 40, 22, 5)", (60, 120, 176, 300, 1500)),
        curve("recapture_likelihood(N, 18, 24, 3)", (45, 90, 144, 350, 3000)),
    ],
    parts=[LIKELIHOOD],
    digits=4,
    hints=[
        "The pond holds `N - marked` unmarked animals, and the second catch holds "
        "`sampled - recaptured` of them.",
        "The answer has three calls of `comb`: two multiplied on top, and one underneath.",
        "SciPy has it ready made, in another order than R's `dhyper`: "
        "`stats.hypergeom.pmf(successes drawn, population, successes in all, draws)`.",
    ],
)


def likelihood(N: Any, marked: int, sampled: int, recaptured: int, slip: str = "") -> Any:
    """Without the constant. It is smooth in N, as a search needs."""
    if slip == "with_replacement":
        return stats.binom.pmf(recaptured, sampled, marked / N)
    if slip == "cumulative":
        return stats.hypergeom.cdf(recaptured, N, marked, sampled)
    if slip == "order_of_R":
        return stats.hypergeom.pmf(recaptured, marked, N - marked, sampled)
    if slip == "population_not_second":
        return stats.hypergeom.pmf(recaptured, marked, N, sampled)
    if slip == "unmarked_for_population":
        return stats.hypergeom.pmf(recaptured, N - marked, marked, sampled)
    if slip == "example_counts":
        marked, sampled, recaptured = 50, 20, 4
    if slip == "population_for_unmarked":
        N = N + marked
    if slip == "unmarked_counted":
        recaptured = sampled - recaptured
    pool = N if slip == "marked_not_subtracted" else N - marked
    rest = sampled if slip == "recaptured_not_subtracted" else sampled - recaptured
    ways, catches = binom(pool, rest), binom(N, sampled)
    return {"not_divided": ways, "whole_division": ways // catches}.get(slip, ways / catches)


ORDER = "SciPy's order is `stats.hypergeom.pmf(recaptured, N, marked, sampled)`."
add_scale_mistakes(exercise, recapture_likelihood, likelihood)
exercise.slips(
    likelihood,
    with_replacement="This is the binomial, which lets one animal be netted twice in a catch. "
    "Use the hypergeometric, which draws without replacement.",
    cumulative="This is the chance of `recaptured` or fewer. For exactly that many, use `.pmf`.",
    order_of_R=f"These are the arguments of R's `dhyper`: marked, then unmarked. {ORDER}",
    population_not_second=f"Your values are NaN, as when `N` is in the wrong place. {ORDER}",
    unmarked_for_population=f"SciPy wants the whole population, not the unmarked part. {ORDER}",
    example_counts="You use 50, 20 and 4 whatever the survey. Use the arguments.",
    population_for_unmarked="You treat `N` as the number of unmarked animals. It counts them all.",
    unmarked_counted="You choose `recaptured` animals from the unmarked ones. They come from the "
    "marked ones, and the rest of the catch from the unmarked.",
    marked_not_subtracted="The unmarked part of the catch comes from `N - marked` animals, not "
    "from all `N`.",
    recaptured_not_subtracted="Only `sampled - recaptured` of the catch are unmarked.",
    not_divided="You left out the division by the number of possible catches. That depends on "
    "`N`, so it has to stay.",
    whole_division="Your values are all 0. Divide with `/`, since `//` rounds down, and check "
    "that each choice is written `comb(pool, chosen)`.",
)
