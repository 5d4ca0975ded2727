r"""# 8.3 Has it reached the bottom?

Write a check that does not rely on the optimiser's own opinion. At the point `params`, let $g$ be
the gradient of the NLL and $H$ its Hessian. If every eigenvalue of $H$ is positive, the NLL is
locally a bowl, whose bottom lies lower by

$$
\frac{1}{2} g^{\mathsf{T}} H^{-1} g.
$$

Return that drop. If any eigenvalue is zero or negative, there is no such bowl: return `np.inf`.
"""

from collections.abc import Callable

import numdifftools as nd
import numpy as np


def remaining_drop(nll: Callable, params: np.ndarray) -> float:
    """How much lower the NLL should go, judging by its slope and curvature.

    Inputs:
    - `nll`: a function of one array of parameters.
    - `params`: an array of two or more parameters, where a search stopped.

    Returns:
    - One number: the drop, or `np.inf` if the NLL is not a bowl here.

    Approach:
    1. Get the gradient and the Hessian at `params`.
    2. Look at the Hessian's smallest eigenvalue.
    3. If that is positive, work out the formula with matrix products.
    """
    ### BEGIN SOLUTION
    gradient, hessian = nd.Gradient(nll)(params), nd.Hessian(nll)(params)
    if np.linalg.eigvalsh(hessian).min() <= 0:
        return np.inf
    return float(gradient @ np.linalg.solve(hessian, gradient) / 2)
    ### END SOLUTION
