from scipy import stats

from autograder.authoring import Exercise

from .coin_likelihood_checks import likelihood
from .coin_mle import coin_mle
from .slips import ESTIMATE, STUCK, add_search_mistakes, search_hints

exercise = Exercise(
    coin_mle,
    points=1,
    # Public estimates come near 0 and 1, so narrow bounds fail in the self-check itself.
    public=[f"coin_mle({heads}, 100)" for heads in (55, 30, 70)]
    + ["coin_mle(3, 7)", "coin_mle(1, 16)", "coin_mle(14, 15)"],
    hidden=["coin_mle(13, 40)", "coin_mle(51, 80)"],
    parts=[ESTIMATE],
    digits=3,
    hints=search_hints("coin_likelihood", "p, heads, flips"),
)


def estimate(heads: int, flips: int, slip: str) -> float:
    return {
        "chance_of_tails": 1 - heads / flips,
        "hundred_flips": heads / 100,
        "flips_for_tails": heads / (heads + flips),
        "odds": heads / (flips - heads),
        "one_added_to_each": (heads + 1) / (flips + 2),
        "search_starts_at_half": max(heads / flips, 0.5),
        "search_never_moved": 0.5 if flips > 20 else heads / flips,  # few flips leave a slope
    }[slip]


add_search_mistakes(exercise, lambda p, heads, flips: stats.binom.pmf(heads, flips, p), likelihood)
exercise.slips(
    estimate,
    chance_of_tails="This is the chance of tails. Count the heads as successes.",
    hundred_flips="You assume 100 flips whatever the data. Use the argument `flips`.",
    flips_for_tails="You treat `flips` as the number of tails. It counts heads and tails together.",
    odds="This is heads over tails, the odds. The chance of heads is a share of all the flips.",
    one_added_to_each="This adds a head and a tail to the data, as a Bayesian mean does. Return "
    "the place where the likelihood peaks.",
    search_never_moved=STUCK,
    search_starts_at_half="Your search never goes below 0.5. Let it run from 0 to 1.",
)
