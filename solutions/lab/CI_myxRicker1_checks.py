import numpy as np

from autograder.authoring import Band, Exercise, Match, Rows

from .CI_myxRicker1 import CI_myxRicker1
from .fits import FITTED, OTHER, PARAMETERS, SECRET
from .slips import WALD_SLIPS, covariance, wald_bounds

TABLE = Rows(("mle", "se", "lwr", "upr"), PARAMETERS)

exercise = Exercise(
    CI_myxRicker1,
    points=2,
    public=[fit.then("CI_myxRicker1(mle, H)") for fit in (FITTED, OTHER)],
    hidden=[SECRET.then("CI_myxRicker1(mle, H)")],
    parts=[
        Match(name="standard errors", layout=TABLE, columns=("mle", "se"), rtol=5e-4),
        Band(name="intervals", layout=TABLE, centre="mle", level=0.95, rtol=5e-4),
    ],
    hints=[
        "`np.linalg.inv` inverts a matrix; `1 / H` does not.",
        "`np.diag` takes a matrix's diagonal. A standard error is the square root of a variance.",
        "The critical value is `stats.norm.ppf(0.975)`. `pd.DataFrame({...}, index=[...])` names "
        "the columns and rows.",
    ],
)


def table(mle: np.ndarray, H: np.ndarray, slip: str) -> np.ndarray:
    se, lower, upper = wald_bounds(mle, np.diag(covariance(H, slip)), 0.05, slip)
    return np.column_stack([mle, upper - mle if slip == "margin_for_se" else se, lower, upper])


exercise.slips(
    table,
    **WALD_SLIPS,
    margin_for_se="Your se column holds the margin of error. Leave the critical value out of it.",
)
