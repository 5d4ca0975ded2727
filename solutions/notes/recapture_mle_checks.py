from functools import partial
from itertools import product

import numpy as np

from autograder.authoring import Exercise, Match

from .recapture_likelihood import recapture_likelihood
from .recapture_likelihood_checks import likelihood
from .recapture_mle import recapture_mle
from .slips import HEIGHT, lowest

HIDDEN = [(40, 33, 7), (55, 26, 6)]


def stalling(marked: int, sampled: int, recaptured: int) -> float:
    """A search that rounds N can pass the public cases, and then stall by chance on a hidden one.

    The public cases catch every slip of one, so the hidden ones need only catch hard-coding.
    """
    return 0.07 * marked * sampled / recaptured if (marked, sampled, recaptured) in HIDDEN else 0


exercise = Exercise(
    recapture_mle,
    points=1,
    # Only the first has a tie. The next two tell the ways of rounding apart, and the last two
    # lie near the ends of the range that the statement promises.
    public=[
        "recapture_mle(50, 20, 4)  # a value that ties is just as good",
        "recapture_mle(30, 25, 7)",
        "recapture_mle(70, 38, 9)",
        "recapture_mle(12, 11, 7)",
        "recapture_mle(62, 47, 6)",
    ],
    hidden=[f"recapture_mle{survey}" for survey in HIDDEN],
    slack=stalling,
    parts=[Match(name="near the peak", atol=1), Match(name="best whole number", atol=0.01)],
    # The upper side of a tie, where the solution gives the lower.
    alternatives=[lambda marked, sampled, recaptured: marked * sampled // recaptured],
    hints=[
        "There are at least `marked + sampled - recaptured` animals, because you have seen "
        "that many. `np.arange` lists the whole numbers from there.",
        "Loop over the candidates, and collect `recapture_likelihood` for each in a list.",
        "`np.argmax` gives the position of the highest value. Use that position to look up "
        "the candidate.",
    ],
)


def estimate(marked: int, sampled: int, recaptured: int, slip: str) -> float:
    ratio, seen = marked * sampled / recaptured, marked + sampled - recaptured
    if slip in ("fraction_from_a_search", "search_rounded_down"):
        peak = lowest(lambda N: -likelihood(N, marked, sampled, recaptured), seen, 3 * ratio)
        return peak if slip == "fraction_from_a_search" else int(peak)
    return {
        "ratio_not_whole": ratio,
        "ratio_rounded": round(ratio),
        "ratio_rounded_up": np.ceil(ratio),
        "Chapman_estimate": (marked + 1) * (sampled + 1) / (recaptured + 1) - 1,
        "ratio_upside_down": marked * recaptured / sampled,
        "animals_seen": seen,
        "first_candidate": 1,
        "recaptured_counted_twice": max(int(ratio), marked + sampled),
        "lowest_nll": -np.log(recapture_likelihood(int(ratio), marked, sampled, recaptured)),
        "height_for_estimate": recapture_likelihood(int(ratio), marked, sampled, recaptured),
    }[slip]


NEIGHBOURS = "Compare the likelihoods of the whole numbers on either side, and return the better."
exercise.slips(
    estimate,
    fraction_from_a_search="Your search found the peak of the smooth curve, but animals come in "
    f"whole numbers. {NEIGHBOURS}",
    search_rounded_down="You are one too low in places, as when `int` cuts the fraction off a "
    f"search's result, or a position is counted from the wrong start. {NEIGHBOURS}",
    ratio_not_whole="Matching the marked shares gives a good guess, but not always a whole "
    f"number. {NEIGHBOURS}",
    ratio_rounded="The whole number nearest to marked * sampled / recaptured is not always the "
    f"most likely, though a binomial model suggests so. {NEIGHBOURS}",
    ratio_rounded_up=f"Rounding up overshoots the peak. {NEIGHBOURS}",
    Chapman_estimate="This is Chapman's estimate, which has less bias but is not where the "
    "likelihood peaks.",
    ratio_upside_down="The marked share of the catch is upside down: your population is smaller "
    "than the number that you marked.",
    animals_seen="This is the smallest possible population. Look for the highest likelihood, "
    "with `np.argmax`, and check that the likelihoods are not all NaN.",
    first_candidate="You return 1, as when the candidates start there. SciPy gives NaN for a "
    "population that small, and `np.argmax` picks a NaN. Start at the number of animals seen.",
    recaptured_counted_twice="Your candidates start at `marked + sampled`, which counts the "
    "recaptured animals twice. The population can be as small as `marked + sampled - recaptured`.",
    lowest_nll=HEIGHT,
    height_for_estimate=HEIGHT,
)


def position(marked: int, sampled: int, recaptured: int, from_seen: bool) -> int:
    start = marked + sampled - recaptured if from_seen else marked
    return marked * sampled // recaptured - start


def lost(marked: int, sampled: int, recaptured: int, from_seen: bool, high: int) -> float:
    return lowest(lambda N: np.nan, marked + sampled - recaptured if from_seen else marked, high)


for from_seen in (True, False):
    exercise.mistake(
        "This is the position of the best candidate in your list, which is what `np.argmax` "
        "gives. Use it to look up the candidate itself.",
        "position for estimate",
    )(partial(position, from_seen=from_seen))
for from_seen, high in product((True, False), (500, 1000, 2000, 5000, 10_000)):
    exercise.mistake(
        "Your search never left its first guess. It tries fractions, and `stats.hypergeom` "
        "gives NaN for those. Try every whole number instead.",
        "search on NaN",
    )(partial(lost, from_seen=from_seen, high=high))
