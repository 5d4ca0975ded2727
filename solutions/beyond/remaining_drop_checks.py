from collections.abc import Callable

import numdifftools as nd
import numpy as np
from scipy import optimize

from autograder.authoring import Exercise, Match

from .models import FALLING, SD_FIRST, case, spectrum
from .remaining_drop import remaining_drop

CALL = "remaining_drop(nll, params)"
PEAKS = spectrum([4, 9, 14, 8, 3, 5, 15, 24, 13, 4])
ROBUST = """y = np.array([2.1, 2.9, 4.2, 4.8, 9.5])

def nll(params):  # a straight line with Cauchy scatter
    intercept, slope = params
    return np.sum(np.log(1 + (y - intercept - slope * np.arange(5)) ** 2))
"""

exercise = Exercise(
    remaining_drop,
    points=2,
    public=[
        case(FALLING, CALL, params=[6.35, -0.66, 0.3]),
        case(PEAKS, CALL, params=[6.0, 14.0, 7.2]),
        # A saddle whose diagonal is positive; then a dome, whose determinant is.
        case(FALLING, CALL, params=[6.5, -0.6, 0.5]),
        case(ROBUST, CALL, params=[-3.0, 0.1]),
    ],
    hidden=[
        case(SD_FIRST, CALL, params=[0.42, 3.6, -0.67]),
        case(SD_FIRST, CALL, params=[1.5, 3.6, -0.7]),
    ],
    parts=[Match(rtol=0.02)],
    digits=3,
    hints=[
        "`nd.Gradient(nll)(params)` and `nd.Hessian(nll)(params)` give g and H.",
        "`np.linalg.eigvalsh(H)` lists the eigenvalues. Test the smallest.",
        "The formula has the same form as the delta method's: vector `@` matrix `@` vector.",
    ],
)

_slopes: dict[bytes, tuple[np.ndarray, np.ndarray]] = {}  # each case has a point of its own


def drop(nll: Callable, params: np.ndarray, slip: str) -> float:
    if (known := params.tobytes()) not in _slopes:
        _slopes[known] = nd.Gradient(nll)(params), nd.Hessian(nll)(params)
    g, H = _slopes[known]
    eigenvalues = np.linalg.eigvalsh(H)
    bowl = {
        "never_infinite": True,
        "test_reversed": eigenvalues.min() <= 0,
        "diagonal_tested": np.diag(H).min() > 0,
        "determinant_tested": np.linalg.det(H) > 0,
        "entries_tested": H.min() > 0,
    }.get(slip, eigenvalues.min() > 0)
    if not bowl:
        return np.inf
    if slip == "searched":
        return nll(params) - optimize.minimize(nll, params, method="Nelder-Mead").fun
    V = {
        "not_halved": 2 * np.linalg.inv(H),
        "not_inverted": H,
        "entrywise_inverse": 1 / H,
        "diagonal_only": np.diag(1 / np.diag(H)),
        "entrywise_product": np.diag(np.linalg.inv(H).sum(axis=0)),
    }.get(slip, np.linalg.inv(H))
    return g @ V @ g / 2


exercise.slips(
    drop,
    not_halved="Your drop is twice the right one. The formula starts with a half.",
    not_inverted="You used H itself. The formula has its inverse: `np.linalg.inv(H)`.",
    entrywise_inverse="You inverted H entry by entry, as `1 / H` does. Use `np.linalg.inv`.",
    diagonal_only="You treat each parameter alone, with the diagonal of H. That misses a drop "
    "along a tilted valley, so invert the whole matrix.",
    entrywise_product="You multiplied with `*`, entry by entry. Matrix products need `@`.",
    never_infinite="You apply the formula even where the NLL is not a bowl. Return `np.inf` "
    "unless all the eigenvalues are positive, the smallest included.",
    test_reversed="Your test is the wrong way round. Positive eigenvalues mean a bowl, and a "
    "finite drop.",
    diagonal_tested="You test the diagonal of H. The NLL can curve up along every axis and still "
    "curve down between them, so test the eigenvalues.",
    determinant_tested="You test the determinant of H, which is also positive when two "
    "eigenvalues are negative. Test the smallest eigenvalue.",
    entries_tested="You test the entries of H, but a bowl can have negative ones off the "
    "diagonal. Test the eigenvalues.",
    searched="You run a search and measure the real drop. This exercise asks for the drop that "
    "the gradient and Hessian predict.",
)
