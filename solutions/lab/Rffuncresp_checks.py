import numpy as np
import pandas as pd
from scipy import stats

from autograder.authoring import Band, Exercise, FitPlot, Grid, Match

from .Rffuncresp import Rffuncresp
from .slips import HOLLING_SLIPS, holling_risk

TABLE = Grid(("x", "y", "lwr", "upr"), span=(5, 100), whole=True)


def other_tanks(params: list[float], stocked: list[int], killed: list[int]) -> str:
    return f"""
        import pandas as pd
        made_up = pd.DataFrame({{"Initial": {stocked}, "Killed": {killed}}})
        Rffuncresp(np.array({params}), made_up)"""


exercise = Exercise(
    Rffuncresp,
    points=3,
    public=[
        """
        from mlelab.data import reedfrog_funcresp
        Rffuncresp(np.array([0.5259, 0.0166]), reedfrog_funcresp())""",
        other_tanks([0.8, 0.04], [5, 12, 25, 40, 60, 100], [4, 6, 13, 12, 19, 17]),
    ],
    hidden=[other_tanks([0.37, 0.011], [5, 18, 35, 55, 80, 100], [1, 8, 9, 19, 20, 29])],
    parts=[
        Match(name="curve", layout=TABLE, columns=("y",), rtol=5e-4),
        Band(layout=TABLE, centre="y", atol=0.01),
        FitPlot(layout=TABLE),
    ],
    hints=[
        "`np.arange(low, high + 1)` gives every whole number from low to high.",
        "`stats.binom.ppf(q, n, p)` is the q quantile. Which two leave 90% between them?",
        "`plt.scatter`, `plt.plot` and `plt.fill_between` draw points, a curve and a band.",
    ],
)

TAILS = {"95_percent": 0.025, "80_percent": 0.1, "99_percent": 0.005}


def table(params: np.ndarray, data: pd.DataFrame, slip: str) -> np.ndarray:
    x = np.arange(3, 103)
    risk = holling_risk(x, params, slip)
    mean = x * holling_risk(x, params) if slip == "count_as_probability" else x * risk
    tail = 0.45 if slip == "alpha_for_level" else TAILS.get(slip, 0.05)
    q = np.array([[tail], [1 - tail]])
    if slip == "normal_band":
        band = stats.norm.ppf(q, mean, np.sqrt(mean * (1 - risk)))
    elif slip == "poisson_band":
        band = stats.poisson.ppf(q, mean)
    elif slip == "not_quantiles":
        band = stats.binom.cdf(q, x, risk)
    elif slip == "one_sided":
        band = stats.binom.ppf([[0.1], [0.95]], x, risk)
    elif slip == "upper_quantile_090":
        band = stats.binom.ppf([[0.05], [0.9]], x, risk)
    else:
        size = {"one_tank_size": 100, "tank_size_is_row_count": len(data)}.get(slip, x)
        band = stats.binom.ppf(q, size, 1 - risk if slip == "band_for_survivors" else risk)
    if slip == "band_as_proportion":
        band = band / x
    curve = {"risk_for_count": risk, "median_for_mean": stats.binom.ppf(0.5, x, risk)}
    return np.column_stack([x, curve.get(slip, mean), *band])


NINETY = "A 90% interval leaves 5% in each tail: use the 0.05 and 0.95 quantiles."
exercise.slips(
    table,
    **HOLLING_SLIPS,
    **{slip: f"This is the {slip[:2]}% interval. {NINETY}" for slip in TAILS},
    upper_quantile_090=f"Your upper bound is the 0.9 quantile. {NINETY}",
    alpha_for_level="This is the central 10%. `.interval` takes the level, 0.9, not what is left.",
    one_sided=f"Your lower bound is the 0.1 quantile. {NINETY}",
    not_quantiles="You used `.cdf`, which turns a count into a probability. `.ppf` goes the other "
    "way, and gives quantiles.",
    risk_for_count="Your y is one tadpole's risk. Multiply it by x to get the number killed.",
    median_for_mean="Your y is a whole number near the mean. Give the mean itself, unrounded.",
    normal_band="Your band is the normal approximation. Use the binomial's own quantiles, from "
    "`stats.binom.ppf`.",
    poisson_band="Your band comes from a Poisson distribution. The model is binomial.",
    one_tank_size="Your band has 100 tadpoles in every tank. The binomial's n is x.",
    tank_size_is_row_count="Your binomial's n is the number of tanks. It should be the number of "
    "tadpoles in the tank, x.",
    band_for_survivors="Your band is for the survivors. Use the risk of being killed.",
    band_as_proportion="Your band is a share of the tank. Leave it as a number of tadpoles.",
)
