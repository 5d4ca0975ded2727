import numpy as np
import pandas as pd
from scipy import special
from statsmodels.tools import eval_measures


def right_records(values, sizes, count):
    rows = []
    for nll, k in zip(values, sizes, strict=True):
        rows.append({"aic": 2 * (nll + k), "aicc": 2 * nll + 2 * k * count / (count - k - 1)})
    table = pd.DataFrame(rows, index=[f"model {i + 1}" for i in range(len(rows))])
    table["delta"] = table["aicc"] - min(table["aicc"])
    table["weight"] = special.softmax(-table["delta"].to_numpy() / 2)
    return table


def right_library_array(nlls, n_params, n):
    pairs = list(zip(-nlls, n_params, strict=True))
    aic = np.array([eval_measures.aic(loglik, n, k) for loglik, k in pairs])
    aicc = np.array([eval_measures.aicc(loglik, n, k) for loglik, k in pairs])
    return np.c_[aic, aicc, aicc - aicc.min(), np.exp(-aicc / 2) / np.exp(-aicc / 2).sum()]


def right_other_names(nlls, n_params, n):
    return pd.DataFrame(right_library_array(nlls, n_params, n), columns=["AIC", "AICc", "d", "w"])


def right_extra_columns(nlls, n_params, n):
    return right_records(nlls, n_params, n).assign(K=n_params, nll=nlls)


def wrong_sorted(nlls, n_params, n):
    "sorted"
    return right_records(nlls, n_params, n).sort_values("delta")


def wrong_best_only(nlls, n_params, n):
    "wrong rows"
    return right_records(nlls, n_params, n).nsmallest(1, "aicc")


def wrong_rounded(nlls, n_params, n):
    "rounded"
    return right_records(nlls, n_params, n).round(2)
