from collections.abc import Callable

import numdifftools as nd
import numpy as np
from scipy import optimize, stats

from autograder.authoring import Band, Exercise, Match, Rows

from .fit_model import fit_model
from .fit_positive import fit_positive
from .models import BULBS, FALLING, SD_FIRST, case, lifetimes, readings

CALL = "fit_model(nll, start, positive)"
TABLE = Rows(("mle", "se", "lwr", "upr"))
FUSES = lifetimes([12, 31, 44, 58, 73, 96, 140])
SCATTERED = readings([-2.9, 3.1, 0.4, -1.8, 4.2, 2.6, -3.5, 5.9])

_fits: dict[bytes, tuple[np.ndarray, np.ndarray]] = {}  # each case has a start of its own


def fitted(nll: Callable, start: np.ndarray, positive: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The estimates, and the Hessian on the ordinary scale."""
    if (known := start.tobytes()) not in _fits:
        mle = fit_positive(nll, start, positive)
        _fits[known] = mle, nd.Hessian(nll, step=1e-4 * np.abs(mle))(mle)
    return _fits[known]


def search_error(nll: Callable, start: np.ndarray, positive: np.ndarray) -> np.ndarray:
    """A search that stops 0.01 above the lowest NLL can be a seventh of a standard error out."""
    mle, H = fitted(nll, start, positive)
    se = np.sqrt(np.diag(np.linalg.inv(H)))
    stretch = np.exp(np.where(positive, 1.96 * se / mle, 0))  # logarithms stretch the upper end
    return np.column_stack([se / 7, se / 15, se / 5 / stretch, se / 5 * stretch])


exercise = Exercise(
    fit_model,
    points=3,
    public=[
        case(FALLING, CALL, start=[5.0, 0.2, 2.0], positive=[False, False, True]),
        case(BULBS, CALL, start=[1.2, 1500.0], positive=[True, True]),
        case(SCATTERED, CALL, start=[1.0, 4.0], positive=[False, True]),
    ],
    hidden=[
        case(SD_FIRST, CALL, start=[1.5, 3.0, 0.3], positive=[True, False, False]),
        case(FUSES, CALL, start=[1.2, 50.0], positive=[True, True]),
    ],
    parts=[
        Match(name="estimates", layout=TABLE, columns=("mle",)),
        Match(name="standard errors", layout=TABLE, columns=("se",)),
        Band(name="intervals", layout=TABLE, centre="mle"),
    ],
    slack=search_error,
    digits=2,
    hints=[
        "Reuse the inner function from `fit_positive` that undoes the logarithms. The Hessian is "
        "that of `nll` after it, at the estimates with the marked ones logged.",
        "The same function turns `centre - z * se` and `centre + z * se` into the bounds.",
        "`np.where(positive, mle * se, se)` changes only the marked standard errors.",
    ],
)


def table(nll: Callable, start: np.ndarray, positive: np.ndarray, slip: str) -> np.ndarray:
    mle, H = fitted(nll, start, positive)
    slope = np.where(positive, mle, 1)  # of each parameter against what is searched
    H = H if slip == "hessian_on_ordinary_scale" else H * np.outer(slope, slope)
    V = {"entrywise_inverse": 1 / H, "not_inverted": H}.get(slip, np.linalg.inv(H))
    if slip == "hess_inv":
        first = np.where(positive, np.log(start), start)
        V = optimize.minimize(lambda x: nll(np.where(positive, np.exp(x), x)), first).hess_inv
    s = np.diag(V) if slip == "variance_for_se" else np.sqrt(np.diag(V))
    z = {"one_sided": stats.norm.ppf(0.95), "no_critical_value": 1}.get(slip, 1.96)
    se = {
        "se_of_logarithm": s,
        "se_exponentiated": np.where(positive, np.exp(s), s),
        "every_se_multiplied": s * mle,
    }.get(slip, s * slope)
    signed = np.array([[-z], [z]])
    centre = np.where(positive, np.log(mle), mle)
    searched = centre + signed * (se if slip == "ordinary_se_in_exponent" else s)
    bounds = {
        "symmetric": mle + signed * se,
        "bounds_left_as_logs": searched,
        "every_bound_exponentiated": np.exp(searched),
        "every_interval_multiplied": mle * np.exp(signed * se / mle),
    }.get(slip, np.where(positive, np.exp(searched), searched))
    return np.column_stack([centre if slip == "estimates_left_as_logs" else mle, se, *bounds])


exercise.slips(
    table,
    estimates_left_as_logs="Your marked estimates are still logarithms. Apply `np.exp`.",
    hessian_on_ordinary_scale="You take the Hessian on the ordinary scale, but then treat its "
    "standard errors as those of the logarithms. Differentiate on the search's scale.",
    hess_inv="You used the optimiser's `hess_inv`, which is only its running guess. Measure the "
    "Hessian with `nd.Hessian`.",
    entrywise_inverse="You inverted the Hessian entry by entry. Use `np.linalg.inv`.",
    not_inverted="You used the Hessian as the covariance matrix. The covariance is its inverse.",
    variance_for_se="You used the variance as the standard error. Take its square root.",
    se_of_logarithm="For the marked parameters you report the standard error of the logarithm. "
    "Multiply it by the estimate.",
    se_exponentiated="You apply `np.exp` to a standard error. That works for bounds only: "
    "multiply the standard error by the estimate instead.",
    every_se_multiplied="You multiply every standard error by its estimate. Only the marked "
    "parameters need that.",
    symmetric="All your intervals are symmetric. For a marked parameter, make the interval for "
    "its logarithm and apply `np.exp` to both ends.",
    bounds_left_as_logs="The marked parameters' bounds are still logarithms. Apply `np.exp`.",
    every_bound_exponentiated="You apply `np.exp` to every bound. The free parameters were never "
    "logged.",
    every_interval_multiplied="You treat every parameter as positive. A free one gets the usual "
    "estimate plus or minus z standard errors.",
    ordinary_se_in_exponent="Your exponent has the standard error of the parameter. It needs that "
    "of the logarithm, which is se / mle.",
    one_sided="Your critical value is the one-sided 1.645. Use the 0.975 quantile.",
    no_critical_value="Your intervals reach one standard error each way. Multiply by 1.96.",
)
