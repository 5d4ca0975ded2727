from functools import cache

import numpy as np
from scipy import optimize, special, stats

from autograder.authoring import Band, Exercise, Rows

from .CI_myxRicker2 import CI_myxRicker2
from .fits import FITTED, PARAMETERS
from .NLL_myxRicker import myxdat
from .slips import WALD_SLIPS, covariance, wald_bounds

TABLE = Rows(("mle", "lwr", "upr"), PARAMETERS)
DAY, TITER = myxdat[["day", "titer"]].to_numpy().T
LOWEST = 29.509143


def call(arguments: str) -> str:
    return f"nll = {LOWEST}\nCI_myxRicker2(mle, H, nll, {arguments})"


def grid_error(
    mle: np.ndarray, H: np.ndarray, nll: float, profile: bool, alpha: float = 0.05
) -> np.ndarray:
    """A sixth of a standard error: the Wald bounds for the shape are a third of one out."""
    return np.outer(np.sqrt(np.diag(np.linalg.inv(H))) / 6, [0, 1, 1]) * profile


exercise = Exercise(
    CI_myxRicker2,
    points=2,
    extra_credit=True,
    # Hidden levels lie between the public ones, so a grid that passes those reaches far enough.
    public=[
        FITTED.then(call("profile=True")),
        FITTED.then(call("profile=True, alpha=0.3")),
        FITTED.then(call("profile=False")),
        FITTED.then(call("profile=False, alpha=0.2")),
    ],
    hidden=[
        FITTED.then(call("profile=True, alpha=0.14")),
        FITTED.then(call("profile=False, alpha=0.1")),
    ],
    parts=[
        Band(name="profile", weight=3, only="profile=True", layout=TABLE, centre="mle"),
        Band(name="Wald", only="profile=False", layout=TABLE, centre="mle", rtol=5e-4),
    ],
    slack=grid_error,
    seconds=240,
    digits=4,
    hints=[
        "Fix one parameter, and minimise over the other two. The lowest value is the profile "
        "there. `np.insert(others, index, value)` puts the three back in order.",
        "The cutoff is `nll + stats.chi2.ppf(1 - alpha, df=1) / 2`.",
        "`optimize.brentq` finds where profile minus cutoff is 0. Search from the estimate to "
        "about three standard errors away, on each side, or further for a small `alpha`.",
    ],
)


# The mistakes need many profiles. The best curve is the same at any shape, so each is quick.
def misfit(a: float, b: float) -> float:
    mean = a * DAY * np.exp(-b * DAY)
    return np.mean(TITER / mean - np.log(TITER / mean))


def height(misfit: float, shape: float) -> float:
    per_rabbit = shape * (misfit - np.log(shape)) + special.gammaln(shape)
    return len(TITER) * per_rabbit + np.log(TITER).sum()


def rise(value: float, index: int, refit: bool, drop: float) -> float:
    a, b, shape = (value if i == index else known for i, known in enumerate(FITTED.mle))
    if refit and index == 0:
        b = optimize.minimize_scalar(lambda b: misfit(a, b), bounds=(0, 1)).x
    if refit and index == 1:
        a = np.mean(TITER / (DAY * np.exp(-b * DAY)))
    left = misfit(a, b)
    if refit and index < 2:
        shape = optimize.minimize_scalar(lambda shape: height(left, shape), bounds=(1, 200)).x
    return height(left, shape) - LOWEST - drop


@cache
def bounds(drop: float, refit: bool) -> np.ndarray:
    def bound(index: int, factor: float) -> float:
        centre = FITTED.mle[index]
        return optimize.brentq(rise, centre, centre * factor, (index, refit, drop), rtol=1e-4)

    return np.array([[bound(index, factor) for factor in (0.1, 4)] for index in range(3)])


GRID_REACH = {"2_se": 2, "1_se": 1, "50_percent": 0.5, "25_percent": 0.25, "10_percent": 0.1}
GRID_STEP = {"steps_of_1_se": 1, "steps_of_half_an_se": 0.5}


def table(
    mle: np.ndarray, H: np.ndarray, nll: float, profile: bool, alpha: float = 0.05, *, slip: str
) -> np.ndarray:
    alpha = {"alpha_ignored": 0.05, "alpha_for_level": 1 - alpha}.get(slip, alpha)
    if not {"wald_for_profile": False, "always_profile": True}.get(slip, profile):
        return np.column_stack(
            [mle, *wald_bounds(mle, np.diag(covariance(H, slip)), alpha, slip)[1:]]
        )
    level = 1 - alpha / 2 if slip == "alpha_halved" else 1 - alpha
    df = {"three_degrees": 3, "two_degrees": 2}.get(slip, 1)
    share = {"cutoff_not_halved": 1, "cutoff_halved_twice": 0.25}.get(slip, 0.5)
    found = bounds(share * stats.chi2.ppf(level, df), refit=slip != "slice")
    if reach := GRID_REACH.get(slip):
        reach = reach * (np.sqrt(np.diag(covariance(H))) if slip.endswith("se") else mle)
        found = np.clip(found, (mle - reach)[:, None], (mle + reach)[:, None])
    if step := GRID_STEP.get(slip):
        step = step * np.sqrt(np.diag(covariance(H)))[:, None]
        found = mle[:, None] + np.trunc((found - mle[:, None]) / step) * step
    return np.column_stack([mle, found])


exercise.slips(
    table,
    **WALD_SLIPS,
    slice="This is a slice: the other two parameters stay at their estimates. For a profile, "
    "minimise over them afresh at each fixed value.",
    wald_for_profile="With `profile=True` you return the Wald intervals.",
    always_profile="With `profile=False` you still return the profile intervals.",
    **dict.fromkeys(
        GRID_STEP, "Your grid is too coarse. Take steps of a tenth of a standard error or less."
    ),
    cutoff_not_halved="Your cutoff is the whole chi-squared quantile, 3.84 at 95%. That applies "
    "to twice the rise in the negative log-likelihood, so halve it.",
    cutoff_halved_twice="Your cutoff is half what it should be. Either halve the chi-squared "
    "quantile or double the rise in the negative log-likelihood, not both.",
    alpha_halved="You used the 1 - alpha/2 quantile. The chi-squared already covers both sides "
    "of the estimate, so use 1 - alpha.",
    three_degrees="You gave the chi-squared three degrees of freedom. One parameter is fixed at "
    "a time, so it has one.",
    two_degrees="You gave the chi-squared two degrees of freedom. One parameter is fixed at a "
    "time, so it has one.",
    alpha_ignored="You give 95% intervals whatever `alpha` is. Work out the cutoff and the "
    "critical value from `alpha`.",
    alpha_for_level="You took `alpha` for the confidence level, so the interval is far too "
    "narrow. The level is 1 - alpha.",
    **dict.fromkeys(
        GRID_REACH,
        "Your grid ends before the profile reaches the cutoff, so you report the end of the "
        "grid. Search further out: three standard errors on each side is enough here.",
    ),
)
