from functools import partial

import numpy as np
from scipy import stats

from autograder.authoring import Band, Exercise, Match, Values

from .rule_of_two import rule_of_two

TRIPLE = Values(("estimate", "lower", "upper"))
DROPS = {"exact": 1.92, "drop_of_1": 1, "drop_of_4": 4, "drop_of_3": 3}


def interval(detections: np.ndarray, visits: int, slip: str) -> tuple[float, ...]:
    if slip == "frog_counts":
        detections, visits = np.array([3, 2, 6]), 10
    if slip == "ten_visits":
        visits = 10
    if slip == "misses_counted":
        detections = visits - detections
    estimate = detections.mean() / visits
    if slip == "standard_errors":
        margin = 2 * np.sqrt(estimate * (1 - estimate) / (visits * len(detections)))
        return estimate, estimate - margin, estimate + margin
    if slip == "estimate_plus_or_minus_2":
        return estimate, estimate - 2, estimate + 2
    p = np.linspace(0.001, 0.999, 999)
    logs = stats.binom.logpmf(detections, visits, p[:, None])
    height = {
        "averaged": logs.mean(axis=1),
        "base_10": logs.sum(axis=1) / np.log(10),
        "likelihood_not_logged": np.exp(logs.sum(axis=1)),
        "first_site_only": logs[:, 0],
        "last_site_only": logs[:, -1],
    }.get(slip, logs.sum(axis=1))
    drop = np.log(2) if slip == "half_the_likelihood" else DROPS.get(slip, 2)
    inside = p[height >= height.max() - drop]
    best = height.argmin() if slip == "worst_chance" else height.argmax()
    if slip == "heights_for_bounds":
        return p[best], height[best] - 2, height[best]
    if slip == "peak_for_estimate":
        return height[best], inside[0], inside[-1]
    if slip == "mean_count":
        return detections.mean(), inside[0], inside[-1]
    if slip == "sites_not_counted":
        return detections.sum() / visits, inside[0], inside[-1]
    if slip == "estimate_in_the_middle":
        return inside[0], p[best], inside[-1]
    return -height[best] if slip == "height_for_estimate" else p[best], inside[0], inside[-1]


exercise = Exercise(
    rule_of_two,
    points=1,
    # The lopsided surveys set the rule apart from two standard errors.
    public=[
        "rule_of_two(np.array([5, 2, 4, 6]), 10)",
        "rule_of_two(np.array([0, 1, 2, 0]), 5)",
        "rule_of_two(np.array([7, 5]), 8)",
    ],
    hidden=["rule_of_two(np.array([4, 9, 6, 7]), 12)", "rule_of_two(np.array([1, 3, 0]), 6)"],
    # A grid of 0.01 is off by up to one step at a bound, and half of one at the peak.
    parts=[
        Match(name="estimate", layout=TRIPLE, columns=("estimate",), atol=0.0075),
        Band(name="interval", layout=TRIPLE, centre="estimate", atol=0.0125),
    ],
    alternatives=[partial(interval, slip="exact")],
    digits=3,
    hints=[
        "`NLL_frogOccupancy` knows only one survey. Write the same sum with `detections` and "
        "`visits` in place of its numbers.",
        "Loop over `np.linspace(0.001, 0.999, 999)`, and keep the log-likelihoods in an array.",
        "`np.argmax` gives the position of the highest. A comparison such as `heights >= cutoff` "
        "can index the grid, to keep just the plausible chances.",
    ],
)

exercise.slips(
    interval,
    frog_counts="You get the answer for 3, 2 and 6 detections whatever the survey. Use "
    "`detections` and `visits`; `NLL_frogOccupancy` knows only those three ponds.",
    ten_visits="You assume 10 visits whatever the survey. Use the argument `visits`.",
    misses_counted="This is the chance of a miss, 1 - p. Count the detections as successes.",
    standard_errors="This is the estimate plus or minus two standard errors. The rule of 2 is "
    "about the log-likelihood: keep every chance within 2 of its maximum.",
    estimate_plus_or_minus_2="You moved the estimate by 2. It is the log-likelihood that drops "
    "by 2; the bounds are the chances at which it has.",
    drop_of_1="Your interval ends where the log-likelihood has dropped by about 1, not 2. Did "
    "you halve the cutoff, or double the log-likelihood?",
    drop_of_3="Your interval ends where the log-likelihood has dropped by about 3, not 2.",
    drop_of_4="Your interval ends where the log-likelihood has dropped by about 4, not 2. The "
    "chi-squared value 3.84 applies to twice the drop, so halve it.",
    half_the_likelihood="Your interval ends where the likelihood has halved. Subtract 2 from "
    "the highest log-likelihood instead.",
    likelihood_not_logged="Your interval takes in every chance. Apply the drop of 2 to the "
    "log-likelihood, not the likelihood, and keep the chances that stay above the cutoff.",
    averaged="You averaged the sites' log-likelihoods, which throws data away. Add them.",
    base_10="You used logarithms to base 10. The rule needs natural ones: `np.log`.",
    first_site_only="Only the first site counts. Add up the log-likelihoods of all the sites.",
    last_site_only="Only the last site counts. In a loop, add to the total with `+=`.",
    worst_chance="You picked the chance that fits worst. Take the highest log-likelihood, or "
    "the lowest negative log-likelihood.",
    height_for_estimate="Your first number is the lowest negative log-likelihood. The estimate "
    "is the chance at which it is reached.",
    heights_for_bounds="Your bounds are log-likelihoods. Return the chances at which the "
    "log-likelihood has dropped by 2.",
    peak_for_estimate="Your first number is the highest log-likelihood. The estimate is the chance "
    "at which it is reached.",
    mean_count="Your estimate is the mean number of detections. Divide it by `visits`.",
    sites_not_counted="You divided all the detections by the visits to one site. Every site had "
    "that many visits.",
    estimate_in_the_middle="Your numbers are right, but the order is (estimate, lower, upper).",
)
