from scipy import stats

from autograder.authoring import Exercise, Match, Values

from .likelihood_ratio_test import likelihood_ratio_test

RESULT = Values(("statistic", "p_value"))


def case(simple: float, full: float, extra: int, boundary: bool) -> str:
    return f"likelihood_ratio_test({simple}, {full}, {extra}, boundary={boundary})"


exercise = Exercise(
    likelihood_ratio_test,
    points=2,
    public=[
        case(31.7, 29.4, 1, False),
        case(118.25, 114.1, 3, False),
        case(-12.3, -13.05, 2, False),
        case(64.9, 63.2, 1, True),
        case(20.5, 20.5, 1, True),
        case(40.1, 40.1004, 1, True),
        # Its comment puts this among the edge cases, so the ordinary test is diagnosed without it.
        "likelihood_ratio_test(52.6, 52.6003, 1, False)  # as for boundary=True",
    ],
    hidden=[case(77.7, 72.15, 4, False), case(9.6, 7.05, 1, True), case(5.3, 5.3002, 1, True)],
    parts=[
        Match(name=name, only=f"boundary={boundary}", layout=RESULT, rtol=1e-4, atol=1e-9)
        for name, boundary in [("ordinary test", False), ("edge cases", True)]
    ],
    digits=4,
    hints=[
        "The full model has the lower NLL, so subtract it from the simple model's.",
        "`stats.chi2.sf(x, df)` is the probability above `x`, and `df` is `extra`.",
        "`max(value, 0)` stops a value going below 0. Halve the p-value only if `boundary` is "
        "True and the statistic is above 0.",
    ],
)


def spoilt(simple: float, full: float, extra: int, boundary: bool, slip: str) -> list[float]:
    drop = simple - full
    statistic = {
        "not_doubled": max(drop, 0),
        "reversed": -2 * drop,
        "reversed_and_clipped": max(-2 * drop, 0),
        "nlls_divided": simple / full,
        "not_clipped": 2 * drop,
        "not_clipped_nor_one": 2 * drop,
        "boundary_ignored_not_clipped": 2 * drop,
        "clipped_on_boundary_only": max(2 * drop, 0) if boundary else 2 * drop,
        "clipped_off_boundary_only": 2 * drop if boundary else max(2 * drop, 0),
        "absolute_value": abs(2 * drop),
    }.get(slip, max(2 * drop, 0))
    df = {"one_degree": 1, "a_degree_more": extra + 1}.get(slip, extra)
    tail = {"lower_tail": stats.chi2.cdf, "density": stats.chi2.pdf}.get(slip, stats.chi2.sf)
    p_value = tail(statistic / (2 if slip == "statistic_halved" and boundary else 1), df)
    halved = {
        "boundary_ignored": False,
        "boundary_ignored_not_clipped": False,
        "statistic_halved": False,
        "always_halved": statistic > 0,
        "half_at_zero": boundary,
        "not_clipped_nor_one": boundary,
    }.get(slip, boundary and statistic > 0)
    p_value *= 2 if slip == "two_tailed" else 1
    if halved:
        p_value *= 2 if slip == "doubled_at_boundary" else 0.5
    return [p_value, statistic] if slip == "exchanged" else [statistic, p_value]


exercise.slips(
    spoilt,
    not_doubled="Your statistic is the drop in the NLL. The test uses twice the drop.",
    **dict.fromkeys(
        ["reversed", "reversed_and_clipped"],
        "You subtract the wrong way round. These are negative log-likelihoods, so the full "
        "model's is the lower: take it from the simple model's.",
    ),
    nlls_divided="You divide the NLLs. A ratio of likelihoods is a difference of their logarithms.",
    lower_tail="Your p-value is the probability below the statistic. Use the upper tail, `.sf`.",
    density="Your p-value is the height of the density. It should be the area above the "
    "statistic, `.sf`.",
    one_degree="You use one degree of freedom whatever `extra` is.",
    a_degree_more="You use a degree of freedom too many. There are just `extra` of them.",
    two_tailed="You double the p-value. The chi-squared's upper tail already counts departures "
    "in both directions.",
    always_halved="You halve the p-value even when `boundary` is False.",
    **dict.fromkeys(
        ["boundary_ignored", "boundary_ignored_not_clipped"],
        "With `boundary=True` you return the usual p-value. Halve it.",
    ),
    statistic_halved="On the boundary you halve the statistic. It is the p-value that is halved.",
    doubled_at_boundary="With `boundary=True` you double the p-value. Halve it.",
    half_at_zero="A statistic of 0 gets a p-value of 1, even on a boundary: every data set gives "
    "at least 0.",
    **dict.fromkeys(
        [
            "not_clipped",
            "not_clipped_nor_one",
            "clipped_on_boundary_only",
            "clipped_off_boundary_only",
        ],
        "Your statistic can be negative. Report 0 then, with a p-value of 1.",
    ),
    absolute_value="You take the absolute value, which turns a worse fit into evidence for the "
    "full model. Report a statistic of 0 instead.",
    exchanged="Return the statistic first, then the p-value.",
)
