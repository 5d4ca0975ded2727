"""The inputs that the Ricker exercises are judged on."""

from typing import NamedTuple

import numpy as np

from autograder.authoring import Grid

PARAMETERS = ("a", "b", "shape")
DAYS = np.linspace(1, 10, 100)
BY_DAY = Grid(("x", "mean", "lwr", "upr"), span=(2, 9))


class Fit(NamedTuple):
    mle: list[float]
    hessian: list[list[float]]

    def then(self, call: str) -> str:
        """A case that sets `mle` and `H`, then makes the call."""
        rows = ",\n              ".join(map(str, self.hessian))
        return f"mle = np.array({self.mle})\nH = np.array([{rows}])\n{call}"


# The fit to the grade 1 rabbits, and two made-up ones. In this model the curvature never links
# the shape to a or b, apart from the traces that numerical derivatives leave.
FITTED = Fit(
    [3.561247, 0.171329, 90.5119],
    [[192.6928, -3456.548, 0], [-3456.548, 72378.27, 0], [0, 0, 0.00165394]],
)
OTHER = Fit(
    [4.4, 0.24, 18.0], [[25.0, -550.0, 1e-4], [-550.0, 14500.0, -2e-4], [1e-4, -2e-4, 0.06]]
)
SECRET = Fit(
    [2.9, 0.13, 35.0], [[112.0, -1620.0, -1e-4], [-1620.0, 28000.0, 3e-4], [-1e-4, 3e-4, 0.012]]
)
