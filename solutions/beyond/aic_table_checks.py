import numpy as np

from autograder.authoring import Exercise, Match, Rows

from .aic_table import aic_table

TABLE = Rows(("aic", "aicc", "delta", "weight"))


def case(nlls: list[float], n_params: list[int], n: int) -> str:
    return f"nlls = np.array({nlls})\naic_table(nlls, np.array({n_params}), {n})"


exercise = Exercise(
    aic_table,
    points=2,
    public=[
        case([41.3, 37.9, 36.6], [2, 3, 4], 15),
        case([-8.2, -3.1, -9.4, -7.75, -9.9], [3, 1, 5, 2, 6], 40),
    ],
    hidden=[case([102.4, 99.15], [1, 4], 22), case([18.8, 21.35, 17.2], [4, 2, 6], 12)],
    parts=[
        Match(name="AIC and AICc", layout=TABLE, columns=("aic", "aicc"), atol=1e-6),
        Match(name="deltas and weights", layout=TABLE, columns=("delta", "weight"), atol=1e-6),
    ],
    digits=4,
    hints=[
        "Arithmetic on `nlls` and `n_params` works on every model at once. Put brackets round "
        "the whole of `n - K - 1`.",
        "`aicc - aicc.min()` is 0 for the best model and positive for the rest.",
        "Divide `np.exp(-delta / 2)` by its own sum.",
    ],
)


def table(nlls: np.ndarray, K: np.ndarray, n: int, slip: str) -> np.ndarray:
    aic = {
        "nll_negated": -2 * nlls + 2 * K,
        "nll_not_doubled": nlls + 2 * K,
        "penalty_not_doubled": 2 * nlls + K,
        "penalty_subtracted": 2 * nlls - 2 * K,
    }.get(slip, 2 * nlls + 2 * K)
    aicc = aic + {
        "no_correction": 0,
        "denominator_lacks_brackets": 2 * K * (K + 1) / n - K - 1,
        "denominator_lacks_one": 2 * K * (K + 1) / (n - K),
        "denominator_adds_one": 2 * K * (K + 1) / (n - K + 1),
        "correction_not_doubled": K * (K + 1) / (n - K - 1),
        "models_for_n": 2 * K * (K + 1) / (len(K) - K - 1),
    }.get(slip, 2 * K * (K + 1) / (n - K - 1))
    delta = {
        "delta_from_aic": aic - aic.min(),
        "delta_from_first": aicc - aicc[0],
        "delta_from_highest": aicc - aicc.max(),
        "delta_negative": aicc.min() - aicc,
    }.get(slip, aicc - aicc.min())
    support = np.exp(delta * {"delta_not_halved": -1, "exponent_positive": 0.5}.get(slip, -0.5))
    weight = support / (1 if slip == "not_normalised" else support.sum())
    rows = np.column_stack([aic, aicc, delta, weight * (100 if slip == "percentages" else 1)])
    return rows[np.argsort(aicc)] if slip == "sorted" else rows


exercise.slips(
    table,
    nll_negated="You used -2 times the NLL. The usual formula has -2 times the log-likelihood, "
    "which is +2 times the NLL.",
    nll_not_doubled="Your AIC has the NLL once. Double it.",
    penalty_not_doubled="Your AIC charges 1 for each parameter. It should charge 2.",
    penalty_subtracted="You subtract 2K, which rewards parameters. Add it.",
    no_correction="Your AICc is the AIC again. Add the correction for small samples.",
    denominator_lacks_brackets="You divide the correction by n alone. Put brackets round "
    "`n - K - 1`.",
    **dict.fromkeys(
        ["denominator_lacks_one", "denominator_adds_one"],
        "The correction's denominator is slightly out. It is n - K - 1.",
    ),
    correction_not_doubled="Your correction is half what it should be. It starts with 2K.",
    models_for_n="You used the number of models for n. It is the number of observations.",
    delta_from_aic="Your deltas compare the AICs. This table compares the AICc values.",
    delta_from_first="Your deltas are measured from the first model. Measure from the lowest AICc.",
    delta_from_highest="Your deltas are measured from the highest AICc. The best is the lowest.",
    delta_negative="Your deltas are negative. Subtract the lowest AICc from each, not the reverse.",
    delta_not_halved="Your weights use exp(-delta). Halve delta first.",
    exponent_positive="Your weights favour the worst model: the exponent lacks its minus sign.",
    not_normalised="Your weights do not add up to 1. Divide them by their sum.",
    percentages="Your weights are percentages. They should add up to 1.",
    sorted="You sorted the table. Keep the order given, so that the caller can tell which row "
    "is which model.",
)
