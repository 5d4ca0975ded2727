from autograder.authoring import Exercise

from .genotype_likelihood_checks import FORMS
from .genotype_mle import genotype_mle
from .slips import ESTIMATE, add_search_mistakes, search_hints

exercise = Exercise(
    genotype_mle,
    points=1,
    public=[
        f"genotype_mle{counts}"
        for counts in [(10, 30, 20), (30, 30, 30), (7, 4, 2), (1, 1, 16), (21, 2, 1)]
    ],
    hidden=["genotype_mle(21, 17, 6)", "genotype_mle(9, 12, 13)"],
    parts=[ESTIMATE],
    digits=3,
    hints=search_hints("genotype_likelihood", "theta, k, l, m"),
)


def estimate(k: int, l: int, m: int, slip: str) -> float:
    snails, copies = k + l + m, 2 * k + l
    return {
        "other_allele": 1 - copies / (2 * snails),
        "snails_for_copies": copies / snails,
        "share_of_AA": k / snails,
        "root_of_share_of_AA": (k / snails) ** 0.5,
        "carriers": (k + l) / snails,
        "squares_left_out": (k + l) / (k + 2 * l + m),
        "mixed_type_left_out": k / (k + m),
        "denominator_unbracketed": copies / 2 * snails,
        "last_counts_exchanged": (2 * k + m) / (2 * snails),
    }[slip]


add_search_mistakes(exercise, *FORMS)
exercise.slips(
    estimate,
    other_allele="This is the frequency of a. Theta is that of A, and `k` counts the AA snails.",
    snails_for_copies="You divided by the number of snails. Each carries two copies of the gene.",
    share_of_AA="This is the share of AA snails, which estimates theta squared. Use the "
    "likelihood of all three counts.",
    root_of_share_of_AA="This fits the share of AA snails alone. The likelihood also tells Aa "
    "from aa, and so peaks elsewhere.",
    carriers="This is the share of snails that carry an A. Theta is a share of copies: two in "
    "each AA snail, and one in each Aa.",
    squares_left_out="You count one copy for an AA or aa snail. Each carries two.",
    mixed_type_left_out="The Aa snails are left out. Each carries one copy of each allele.",
    denominator_unbracketed="`/ 2 * n` divides by 2 and then multiplies by n. Write `/ (2 * n)`.",
    last_counts_exchanged="`l` and `m` have changed places: `l` counts Aa, and `m` counts aa.",
)
