import numpy as np
import pandas as pd
from scipy import stats


def right_array(est, hess, z=1.96):
    se = np.linalg.inv(hess).diagonal() ** 0.5
    return np.column_stack([est, se, est - z * se, est + z * se])


def right_loop(mle, H):
    rows = []
    for i, name in enumerate(["a", "b", "shape"]):
        se = np.sqrt(np.linalg.solve(H, np.eye(3))[i, i])
        rows.append([name, mle[i], se, *stats.norm.interval(0.95, mle[i], se)])
    return pd.DataFrame(rows, columns=["parameter", "estimate", "SE", "lower", "upper"])


def right_reordered(mle, H):
    table = pd.DataFrame(right_array(mle, H), ["a", "b", "shape"], ["mle", "se", "lwr", "upr"])
    return table.iloc[::-1, ::-1]


def wrong_two(mle, H):
    "another level"
    return right_array(mle, H, 2.576)


def wrong_lower_tail(mle, H):
    "bounds exchanged"
    return right_array(mle, H, stats.norm.ppf(0.025))


def wrong_diagonal_first(mle, H):
    "entrywise inverse"
    return right_array(mle, np.diag(np.diag(H)))


def wrong_negative_hessian(mle, H):
    "negated"
    return right_array(mle, -H)


def wrong_no_se(mle, H):
    "wrong columns"
    return pd.DataFrame(right_array(mle, H)).drop(columns=1)
