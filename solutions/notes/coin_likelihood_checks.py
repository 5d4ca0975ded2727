from typing import Any

import numpy as np
from scipy import stats

from autograder.authoring import Exercise

from .coin_likelihood import coin_likelihood
from .slips import LIKELIHOOD, add_scale_mistakes, curve

exercise = Exercise(
    coin_likelihood,
    points=1,
    public=[
        curve("coin_likelihood(p, 55, 100)", (0.1, 0.4, 0.55, 0.7, 0.95)),
        curve("coin_likelihood(p, 30, 100)", (0.02, 0.2, 0.3, 0.45, 0.8)),
        curve("coin_likelihood(p, 70, 100)", (0.2, 0.6, 0.7, 0.85, 0.99)),
        curve("coin_likelihood(p, 5, 12)", (0.05, 0.3, 0.4, 0.6, 0.9)),
    ],
    hidden=[
        curve("coin_likelihood(p, 13, 40)", (0.03, 0.25, 0.33, 0.5, 0.92)),
        curve("coin_likelihood(p, 52, 80)", (0.15, 0.55, 0.65, 0.75, 0.97)),
    ],
    parts=[LIKELIHOOD],
    digits=4,
    hints=[
        "The number of heads is binomial: `flips` tries, each with chance `p`.",
        "Each head contributes a factor p, and each tail a factor 1 - p. How many tails are there?",
        "`stats.binom.pmf(k, n, p)` is the probability of k successes in n tries.",
    ],
)


def likelihood(p: Any, heads: int, flips: int, slip: str = "") -> Any:
    if slip == "cumulative":
        return stats.binom.cdf(heads, flips, p)
    if slip == "arguments_out_of_order":
        return stats.binom.pmf(p, heads, flips)
    if slip == "counts_exchanged":
        return stats.binom.pmf(flips, heads, p)
    heads, tails = {
        "tails_for_heads": (flips - heads, heads),
        "flips_for_tails": (heads, flips),
        "tails_left_out": (heads, 0),
        "hundred_flips": (heads, 100 - heads),
        "example_counts": (55, 45),
        "powers_as_products": (1, 1),
    }.get(slip, (heads, flips - heads))
    if slip == "factors_added":
        return p**heads + (1 - p) ** tails
    if slip == "exponent_unbracketed":
        return p**heads * (1 - p) ** flips - heads
    if slip == "base_unbracketed":
        return p**heads * 1 - p**tails
    return np.power(p, heads) * np.power(1 - p, tails)


ORDER = "The order is `stats.binom.pmf(successes, tries, chance)`."
add_scale_mistakes(exercise, coin_likelihood, likelihood)
exercise.slips(
    likelihood,
    tails_for_heads="Your values fit 1 - p. The power of p is the number of heads.",
    flips_for_tails="The power of 1 - p is the number of tails, `flips - heads`, not `flips`.",
    tails_left_out="The tails are data too. Each contributes a factor 1 - p.",
    hundred_flips="You assume 100 flips whatever the data. Use the argument `flips`.",
    example_counts="You use 55 heads in 100 flips whatever the data. Use `heads` and `flips`.",
    powers_as_products="You multiplied by the counts. They are powers, written with `**`.",
    factors_added="You added the heads' factor to the tails'. Independent chances multiply.",
    exponent_unbracketed="`** flips - heads` takes the power first and subtracts afterwards. "
    "Write `** (flips - heads)`.",
    base_unbracketed="Put brackets round `1 - p` before you raise it to a power.",
    cumulative="This is the chance of `heads` or fewer. For exactly `heads`, use `.pmf`.",
    arguments_out_of_order=f"Your values are NaN, as when `p` is not given last. {ORDER}",
    counts_exchanged=f"Your values are all 0, as when `flips` comes before `heads`. {ORDER}",
)
