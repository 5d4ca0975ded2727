import numpy as np
from scipy import special, stats

from autograder.authoring import Exercise, Match
from mlelab import data

from ..common_mistakes import add_likelihood_mistakes
from .NLL_myxRicker import NLL_myxRicker, myxdat
from .slips import GAMMA_SLIPS, RICKER_SLIPS, gamma_arguments, ricker

exercise = Exercise(
    NLL_myxRicker,
    points=2,
    # At the second, the product of the densities is too small for a float.
    public=[
        f"NLL_myxRicker(np.array({params}))"
        for params in ([4, 0.2, 50], [1, 0.2, 50], [3.2, 0.15, 12.5])
    ],
    hidden=[f"NLL_myxRicker(np.array({p}))" for p in ([3.7, 0.18, 64.5], [2.6, 0.11, 7.3])],
    parts=[Match(rtol=1e-4)],
    hints=[
        "The mean is an array, with an entry for each of `myxdat['day']`.",
        "Since the mean is shape times scale, each rabbit's scale is its mean over the shape.",
        "Write `stats.gamma.logpdf(values, shape, scale=...)`, with `scale=` spelt out.",
    ],
)


def log_terms(params: np.ndarray, slip: str = "") -> np.ndarray:
    rabbits = data.myxomatosis() if slip == "all_grades" else myxdat
    day, titer = rabbits["day"].to_numpy(), rabbits["titer"].to_numpy()
    if slip == "columns_exchanged":
        day, titer = titer, day
    mean, shape = ricker(day, params, slip), params[2]
    if slip == "titer_logged":
        titer = np.log(titer)
    if slip == "scale_from_titer":
        mean = titer
    if slip == "cumulative":
        return stats.gamma.logcdf(titer, *gamma_arguments(mean, params))
    if slip == "normal_noise":
        return stats.norm.logpdf(titer, mean, mean / np.sqrt(shape))
    logs = stats.gamma.logpdf(titer, *gamma_arguments(mean, params, slip))
    if slip == "power_of_titer":
        return logs + np.log(titer)
    return logs + special.gammaln(shape) if slip == "gamma_function_dropped" else logs


add_likelihood_mistakes(
    exercise,
    log_terms,
    **RICKER_SLIPS,
    **GAMMA_SLIPS,
    all_grades="You used the rabbits of every grade. Keep only grade 1, as `myxdat` does.",
    columns_exchanged="Day and titer have changed places. The curve takes the day, and the "
    "density takes the titer.",
    power_of_titer="Your density raises the titer to the power shape. It should be shape - 1.",
    titer_logged="You took the logarithm of the titers. Use them as they are.",
    scale_from_titer="Your scale comes from the observed titer. It should come from the curve.",
    cumulative="You used the cumulative probability. The likelihood needs `.logpdf`.",
    normal_noise="You used a normal distribution. The titers are modelled as gamma.",
    gamma_function_dropped="Your density lacks its gamma function. That term depends on the "
    "shape, so it must stay; `stats.gamma.logpdf` includes it.",
)


@exercise.mistake(
    "You multiplied the densities and then took the logarithm. At a poor guess the product is "
    "too small for the computer and becomes 0. Add up `.logpdf` instead."
)
def log_of_a_product(params: np.ndarray) -> float:
    return -np.log(np.exp(log_terms(params)).prod())
