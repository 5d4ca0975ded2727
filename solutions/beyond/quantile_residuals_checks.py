from typing import Any

import numpy as np
from scipy import stats

from autograder.authoring import Exercise, Match

from .models import case
from .quantile_residuals import quantile_residuals

CALL = "quantile_residuals(counts, model, u)"


def fitted(distribution: str) -> str:
    return f"from scipy import stats\n\nmodel = stats.{distribution}"


def from_the_top(counts: np.ndarray, model: Any, u: np.ndarray) -> np.ndarray:
    """Just as good, since 1 - u is as random as u."""
    return quantile_residuals(counts, model, 1 - u)


exercise = Exercise(
    quantile_residuals,
    points=2,
    public=[
        case(fitted("poisson([1.5, 2, 4, 6])"), CALL, counts=[2, 0, 9, 5], u=[0.3, 0.8, 0.6, 0.1]),
        case(fitted("binom([5, 10, 20], 0.4)"), CALL, counts=[5, 3, 4], u=[0.25, 0.9, 0.45]),
    ],
    hidden=[
        case(fitted("betabinom([8, 12, 30], 2, 5)"), CALL, counts=[0, 7, 6], u=[0.7, 0.2, 0.35]),
        case(fitted("poisson(3.2)"), CALL, counts=[7, 1, 3, 3], u=[0.15, 0.55, 0.95, 0.05]),
    ],
    parts=[Match(atol=1e-5)],
    alternatives=[from_the_top],
    digits=4,
    hints=[
        "The bottom of the step is `model.cdf(counts - 1)`, which is 0 for a count of 0.",
        "A share `u` of the way up is `bottom + u * (top - bottom)`.",
        "`stats.norm.ppf` turns a probability into a standard normal quantile.",
    ],
)


def residuals(counts: np.ndarray, model: Any, u: np.ndarray, slip: str) -> np.ndarray:
    if slip == "poisson_assumed":
        model = stats.poisson(model.mean())
    bottom, top = model.cdf(counts - 1), model.cdf(counts)
    share = {
        "top_of_step": top,
        "bottom_of_step": bottom,
        "middle_of_step": (bottom + top) / 2,
        "step_above": top + u * model.pmf(counts + 1),
        "added_to_top": top + u * (top - bottom),
        "bottom_missing": u * (top - bottom),
        "zero_has_no_step": np.where(counts == 0, top, bottom + u * (top - bottom)),
        "step_reversed": bottom + u * (bottom - top),
        "first_share_only": bottom + u[0] * (top - bottom),
        "from_zero": u * top,
        "height_is_top": bottom + u * top,
        "one_outside_cdf": top - 1 + u,
        "pmf_for_cdf": (1 - u) * model.pmf(counts - 1) + u * model.pmf(counts),
    }.get(slip, bottom + u * (top - bottom))
    return {
        "left_uniform": share,
        "cdf_for_ppf": stats.norm.cdf(share),
        "own_quantiles": model.ppf(share),
        "pearson": (counts - model.mean()) / model.std(),
        "sorted": np.sort(stats.norm.ppf(share)),
    }.get(slip, stats.norm.ppf(share))


exercise.slips(
    residuals,
    top_of_step="You use F(y), the top of each step, so the residuals run high. Use `u` to pick "
    "a point between F(y - 1) and F(y).",
    bottom_of_step="You use F(y - 1), the bottom of each step. Add `u` times the step's height.",
    middle_of_step="You use the middle of each step. Go a share `u` of the way up instead.",
    step_above="You use the step from F(y) to F(y + 1). A count's own step ends at F(y).",
    added_to_top="You start from F(y), the top of the step. Start from F(y - 1).",
    bottom_missing="You have `u` times the step's height, but have not added its bottom, F(y - 1).",
    zero_has_no_step="Your step for a count of 0 has no height. It starts at F(-1), which is 0, "
    "so let `counts - 1` go below zero.",
    step_reversed="You go down from F(y - 1). The step's height is F(y) - F(y - 1), in that order.",
    first_share_only="You use the first entry of `u` for every count. Each has its own.",
    poisson_assumed="You use a Poisson distribution whatever `model` is. Call `model.cdf`.",
    from_zero="You go a share `u` of the way from 0 to F(y). Start from F(y - 1).",
    height_is_top="You add `u` times F(y). The step's height is F(y) - F(y - 1).",
    one_outside_cdf="You subtract 1 from the probability. Subtract it from the count: "
    "`model.cdf(counts - 1)`.",
    pmf_for_cdf="You used `.pmf` for F. The cumulative probability is `.cdf`.",
    left_uniform="These are the probabilities. Turn them into normal quantiles with "
    "`stats.norm.ppf`.",
    cdf_for_ppf="You finish with `stats.norm.cdf`. Quantiles come from `.ppf`.",
    own_quantiles="You finish with `model.ppf`, which just gives the counts back. Use "
    "`stats.norm.ppf`.",
    pearson="These are Pearson residuals, (count - mean) / sd. Use the model's `.cdf` instead.",
    sorted="You sorted the residuals. Keep them in the order of the counts.",
)
