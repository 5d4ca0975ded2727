import numpy as np

from autograder.authoring import Exercise, Match, Values

from .sum_of_squares_parts import sum_of_squares_parts

PAIR = Values(("scatter", "penalty"))

exercise = Exercise(
    sum_of_squares_parts,
    points=1,
    # p lies on both sides of the mean, and no mean is also the median.
    public=[
        "sum_of_squares_parts(3.0, np.array([2.0, 4.0, 5.0, 9.0]))",
        "sum_of_squares_parts(1.5, np.array([-1.2, 0.4, 2.93]))",
        "sum_of_squares_parts(10.25, np.array([12.1, 9.6, 14.3, 10.8, 11.5, 13.9, 8.7]))",
    ],
    hidden=[
        "sum_of_squares_parts(-0.7, np.array([0.3, 1.9, -2.4, 3.3, 0.8]))",
        "sum_of_squares_parts(8.0, np.array([5.5, 6.1, 7.9, 4.2, 6.6, 5.0]))",
    ],
    parts=[Match(name=name, layout=PAIR, columns=(name,), atol=1e-9) for name in PAIR.columns],
    hints=[
        "`np.mean(x)` is the mean, and `len(x)` is the number of measurements.",
        "Arithmetic on an array acts on every entry, so `x - np.mean(x)` holds all the "
        "deviations. Square them with `** 2` before you call `np.sum`.",
        "To return two numbers, put a comma between them: `return first, second`.",
    ],
)


def parts(p: float, x: np.ndarray, slip: str) -> tuple[float, float]:
    n = len(x)
    centre = np.median(x) if slip == "median" else x.mean()
    squares, gap = (x - centre) ** 2, centre - p
    scatter = {
        "scatter_about_p": np.sum((x - p) ** 2),
        "mean_square": squares.mean(),
        "sample_variance": x.var(ddof=1),
        "variance_rescaled_wrongly": (n - 1) * x.var(),
        "sample_variance_times_n": n * x.var(ddof=1),
        "added_before_squaring": 0,
        "only_the_mean_squared": np.sum(x - centre**2),
        "absolute_deviations": np.abs(x - centre).sum(),
        "first_measurement_skipped": squares[1:].sum(),
        "last_measurement_only": squares[-1],
    }.get(slip, squares.sum())
    penalty = {
        "n_left_out": gap**2,
        "n_minus_1": (n - 1) * gap**2,
        "n_squared": (n * gap) ** 2,
        "gap_not_squared": n * gap,
        "total_for_penalty": np.sum((x - p) ** 2),
    }.get(slip, n * gap**2)
    return (penalty, scatter) if slip == "parts_exchanged" else (scatter, penalty)


exercise.slips(
    parts,
    parts_exchanged="Your numbers are right, but the order is (scatter, penalty).",
    scatter_about_p="Your scatter measures distances from `p`, which makes it the whole "
    "left-hand side. Measure them from the mean.",
    mean_square="Your scatter is the mean of the squares, as `np.var` gives. Take their sum.",
    sample_variance="Your scatter is the sample variance. Do not divide the sum by n - 1.",
    variance_rescaled_wrongly="You multiplied the variance by n - 1, as you would in R. "
    "`np.var` divides by n, so multiply by n, or add up the squares yourself.",
    sample_variance_times_n="You multiplied a variance that was divided by n - 1 by n. Add up "
    "the squared deviations directly.",
    added_before_squaring="Your scatter is 0, because deviations from the mean always cancel. "
    "Square each one first, then add.",
    only_the_mean_squared="You squared the mean alone. Put brackets round the difference.",
    absolute_deviations="You added the sizes of the deviations. Add their squares.",
    first_measurement_skipped="The first measurement is left out. Python counts from 0.",
    last_measurement_only="Only the last measurement counts. In a loop, add with `+=`.",
    median="You measured from the median. Use the mean, `np.mean(x)`.",
    n_left_out="Your penalty lacks the factor n, the number of measurements.",
    n_minus_1="Your penalty uses n - 1. It needs n, which is `len(x)`.",
    n_squared="Your penalty squares n as well. Square only the gap between the mean and `p`.",
    gap_not_squared="Your penalty does not square the gap between the mean and `p`.",
    total_for_penalty="Your penalty is the whole left-hand side. It should use the mean of `x`, "
    "not each measurement.",
)
