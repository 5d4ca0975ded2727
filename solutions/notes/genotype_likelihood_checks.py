from typing import Any

from scipy import special, stats

from autograder.authoring import Exercise

from .genotype_likelihood import genotype_likelihood
from .slips import LIKELIHOOD, add_scale_mistakes, curve

exercise = Exercise(
    genotype_likelihood,
    points=1,
    public=[
        curve("genotype_likelihood(theta, 10, 30, 20)", (0.05, 0.3, 0.4, 0.55, 0.9)),
        curve("genotype_likelihood(theta, 30, 30, 30)", (0.1, 0.4, 0.5, 0.65, 0.95)),
        curve("genotype_likelihood(theta, 7, 4, 2)", (0.1, 0.5, 0.7, 0.8, 0.98)),
    ],
    hidden=[
        curve("genotype_likelihood(theta, 21, 17, 6)", (0.08, 0.55, 0.67, 0.8, 0.97)),
        curve("genotype_likelihood(theta, 3, 14, 25)", (0.02, 0.15, 0.24, 0.4, 0.85)),
    ],
    parts=[LIKELIHOOD],
    digits=4,
    hints=[
        "The snails are independent, so the likelihood has one factor for each snail: the "
        "probability of its genotype.",
        "The k snails of type AA together contribute `(theta**2) ** k`. The other two types "
        "work in the same way.",
        "Give each genotype's probability a name of its own before you take powers. That saves "
        "most of the brackets.",
    ],
)


def likelihood(theta: Any, k: int, l: int, m: int, slip: str = "") -> Any:
    """With the 2s, but not the multinomial coefficient."""
    both, one, neither = theta**2, 2 * theta * (1 - theta), (1 - theta) ** 2
    if slip == "terms_added":
        return both**k + one**l + neither**m
    if slip == "weighted_sum":
        return both * k + one * l + neither * m
    if slip == "three_binomials":
        pairs = zip((k, l, m), (both, one, neither), strict=True)
        first, second, third = (stats.binom.pmf(count, k + l + m, p) for count, p in pairs)
        return first * second * third
    if slip == "square_unbracketed":
        return both**k * one**l * (1 - theta**2) ** m
    upper, lower = {
        "alleles_exchanged": (2 * m + l, 2 * k + l),
        "squares_left_out": (k + l, l + m),
        "mixed_type_left_out": (2 * k, 2 * m),
        "power_on_one_factor": (2 * k + 1, 2 * m + l),
        "power_of_a_power": (2.0**k + l, 2.0**m + l),
        "first_power_of_a_power": (2.0**k + l, 2 * m + l),
        "last_power_of_a_power": (2 * k + l, 2.0**m + l),
        "two_left_out_of_multinomial": (2 * k + l, l + m),  # SciPy makes the last chance the rest
        "difference_unbracketed": (2 * k + l, 2 * m),
        "first_counts_exchanged": (2 * l + k, 2 * m + k),
        "last_counts_exchanged": (2 * k + m, 2 * l + m),
        "counts_left_out": (3, 3),
        "example_counts": (50, 70),
    }.get(slip, (2 * k + l, 2 * m + l))
    return 2.0**l * theta**upper * (1 - theta) ** lower


def multinomial(theta: Any, k: int, l: int, m: int) -> Any:
    return special.comb(k + l + m, k) * special.comb(l + m, l) * likelihood(theta, k, l, m)


def bare(theta: Any, k: int, l: int, m: int) -> Any:
    return likelihood(theta, k, l, m) / 2.0**l


FORMS = (multinomial, likelihood, bare)
add_scale_mistakes(exercise, *FORMS)
exercise.slips(
    likelihood,
    alleles_exchanged="Your values fit 1 - theta. `k` counts the AA snails, whose probability "
    "is theta squared.",
    squares_left_out="An AA or aa snail carries two copies, so its probability is a square.",
    mixed_type_left_out="The Aa snails are left out. Their probability depends on theta too.",
    power_on_one_factor="Only 1 - theta is raised to the power `l`. Put brackets round the whole "
    "of `2 * theta * (1 - theta)`.",
    **dict.fromkeys(
        ["power_of_a_power", "first_power_of_a_power", "last_power_of_a_power"],
        "Python reads `x**2**k` as `x ** (2**k)`. Write `(x**2) ** k`.",
    ),
    two_left_out_of_multinomial="Your values fit a probability of 1 - theta for aa. Is its square "
    "missing? Or is the 2 missing from Aa? `stats.multinomial` then changes the last probability, "
    "to make the three add up to 1.",
    difference_unbracketed="Your Aa snails lack their factor 1 - theta. Write "
    "`2 * theta * (1 - theta)`, with the brackets.",
    first_counts_exchanged="`k` and `l` have changed places: `k` counts AA, and `l` counts Aa.",
    square_unbracketed="The probability of aa is `(1 - theta) ** 2`, not `1 - theta**2`.",
    last_counts_exchanged="`l` and `m` have changed places: `l` counts Aa, and `m` counts aa.",
    counts_left_out="Each genotype's probability appears once. Raise it to the power of its "
    "count, with `**`.",
    example_counts="You use the counts 10, 30 and 20 whatever the data. Use `k`, `l` and `m`.",
    terms_added="You added the three genotypes' factors. Independent chances multiply.",
    weighted_sum="You multiplied each probability by its count and added. Raise each to the "
    "power of its count, and multiply.",
    three_binomials="You multiplied three binomial probabilities, but the counts are not "
    "independent: they share one total. Give each snail one factor.",
)
