import numpy as np
from scipy import special, stats


def right_branches(null, alternative, df, edge=False):
    deviance = -2 * (alternative - null)
    if deviance <= 0:
        return 0, 1
    p = 1 - stats.chi2.cdf(deviance, df)
    return [deviance, 0.5 * p if edge else p]


def right_normal_tail(nll_simple, nll_full, extra, boundary=False):
    statistic = np.clip(2 * nll_simple - 2 * nll_full, 0, None)
    if boundary and statistic:
        return {"p_value": stats.norm.sf(statistic**0.5), "statistic": statistic}
    return {"p_value": stats.chi2(extra).sf(statistic), "statistic": statistic}


def right_gamma_function(nll_simple, nll_full, extra, boundary=False):
    drop = max(0, nll_simple - nll_full)
    weight = 0.5 if boundary and drop > 0 else 1
    return np.array([2 * drop, weight * special.gammaincc(extra / 2, drop)])


def wrong_p_alone(nll_simple, nll_full, extra, boundary=False):
    "wrong shape"
    return right_branches(nll_simple, nll_full, extra, boundary)[1]


def wrong_plain(nll_simple, nll_full, extra, boundary=False):
    "not clipped nor one"
    statistic = 2 * (nll_simple - nll_full)
    return statistic, stats.chi2.sf(statistic, extra) / (2 if boundary else 1)


def wrong_cdf_and_no_edge_cases(nll_simple, nll_full, extra, boundary=False):
    "lower tail"
    statistic = 2 * (nll_simple - nll_full)
    return statistic, stats.chi2.cdf(statistic, extra)
