import numpy as np

from autograder.authoring import Band, Exercise, FitPlot, Match

from .fits import BY_DAY, DAYS, FITTED, OTHER, SECRET
from .predict_myxRicker2 import predict_myxRicker2
from .slips import (
    RICKER_SLIPS,
    WALD_SLIPS,
    covariance,
    delta_variance,
    plug_in,
    ricker,
    wald_bounds,
)

exercise = Exercise(
    predict_myxRicker2,
    points=3,
    public=[
        FITTED.then("predict_myxRicker2(mle, H)"),
        OTHER.then("predict_myxRicker2(mle, H, prediction=False)"),
    ],
    hidden=[SECRET.then("predict_myxRicker2(mle, H)")],
    # A one-sided numerical gradient with a step of 0.001 is off by 0.2%; using t, by over 1%.
    parts=[
        Match(name="curve", layout=BY_DAY, columns=("mean",), rtol=5e-4),
        Band(layout=BY_DAY, centre="mean", level=0.95, rtol=3e-3),
        FitPlot(layout=BY_DAY),
    ],
    seconds=30,
    hints=[
        "Start with one day. The mean on that day is a function of the three parameters.",
        "`numdifftools.Gradient(f)(mle)` gives the gradient of f. The mean does not depend on "
        "the shape, so the third entry is 0.",
        "`@` multiplies matrices and `*` does not. Take the square root of the variance, and "
        "repeat for each day.",
    ],
)


def table(mle: np.ndarray, H: np.ndarray, prediction: bool = False, *, slip: str) -> np.ndarray:
    mean = ricker(DAYS, mle, slip)
    V = covariance(H, slip)
    if slip == "entrywise_in_two":
        V = np.pad(1 / H[:2, :2], (0, 1))
    if slip == "diagonal_inverted":
        V = np.diag(1 / np.diag(H))
    variance = delta_variance(mle, V, slip)
    if slip == "noise_included":
        variance += mean**2 / mle[2]
    _, *band = wald_bounds(mean, variance, 0.05, slip)
    if slip == "plug_in_band":
        band = list(plug_in(mle))
    if slip == "bounds_of_parameters":
        _, *corners = wald_bounds(mle, np.diag(V), 0.05)
        band = [ricker(DAYS, corner) for corner in corners]
    return np.column_stack([DAYS, mean, *band])


exercise.slips(
    table,
    **RICKER_SLIPS,
    **WALD_SLIPS,
    entrywise_in_two=WALD_SLIPS["entrywise_inverse"],
    diagonal_inverted="You inverted only the diagonal of `H`, which loses the link between a and "
    "b. Invert the whole matrix with `np.linalg.inv`.",
    covariance_ignored="You used only the variances of a and b. Their errors are strongly "
    "correlated, so use the whole covariance matrix: `g @ V @ g`.",
    gradient_sign="The derivative with respect to b has the wrong sign. Raising b lowers the mean.",
    gradient_lacks_x="The derivative with respect to b lacks a factor of x. By the chain rule, "
    "the derivative of exp(-b x) is -x exp(-b x).",
    coarse_gradient="Your numerical gradient takes too big a step, about 0.01. Try 1e-6.",
    covariance_once="You counted the covariance of a and b once. It comes in twice, as "
    "`g @ V @ g` has it.",
    gradient_lacks_a="The derivative with respect to b lacks its factor of a.",
    gradient_order="Your gradient's entries are out of order. They go a, b, shape, as in `H`.",
    one_gradient="You used one day's gradient for all. Work it out afresh for each day.",
    entrywise_product="`*` multiplies entry by entry. For matrices use `@`: `g @ V @ g`.",
    only_a="Your band allows for the error in a alone. The gradient needs an entry for b too.",
    gradient_of_log="You used the gradient of the mean's logarithm. Multiply it by the mean.",
    plug_in_band="This is the plug-in band of Exercise 5.2, which shows the rabbits' scatter. A "
    "confidence band shows the error in the mean, and comes from `H`.",
    noise_included="Your band includes the rabbits' own scatter. With `prediction=False` it "
    "should show only the error in the mean.",
    bounds_of_parameters="You put the parameters' own bounds into the curve. That ignores how "
    "their errors combine; use the gradient and the covariance matrix.",
)
