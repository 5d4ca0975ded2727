import numdifftools as nd
import numpy as np
import pandas as pd
from scipy import optimize


def search(nll, start, positive, method="Nelder-Mead"):
    def inner(x):
        return nll(np.where(positive, np.exp(x), x))

    return inner, optimize.minimize(inner, np.where(positive, np.log(start), start), method=method)


def right_rows(f, x0, mask):
    inner, fit = search(f, x0, mask, "BFGS")
    errors = np.sqrt(np.linalg.inv(nd.Hessian(inner)(fit.x)).diagonal())
    rows = []
    for x, s, logged in zip(fit.x, errors, mask, strict=True):
        if logged:
            rows.append([np.exp(x), np.exp(x) * s, np.exp(x - 1.96 * s), np.exp(x + 1.96 * s)])
        else:
            rows.append([x, s, x - 1.96 * s, x + 1.96 * s])
    return rows


def right_hessian_on_ordinary_scale(nll, start, positive):
    x = search(nll, start, positive)[1].x
    mle = np.where(positive, np.exp(x), x)
    se = np.sqrt(np.diag(np.linalg.inv(nd.Hessian(nll)(mle))))
    factor = np.exp(1.96 * se / mle)
    lwr = np.where(positive, mle / factor, mle - 1.96 * se)
    upr = np.where(positive, mle * factor, mle + 1.96 * se)
    return pd.DataFrame({"mle": mle, "se": se, "lwr": lwr, "upr": upr})


def right_loose_search_and_two_errors(nll, start, positive):
    inner, fit = search(nll, start, positive, "Powell")
    s = np.sqrt(np.diag(np.linalg.inv(nd.Hessian(inner, step=1e-3)(fit.x))))
    mle, lwr, upr = (np.where(positive, np.exp(x), x) for x in fit.x + np.outer([0, -2, 2], s))
    return {"lwr": lwr, "upr": upr, "mle": mle, "se": s * np.where(positive, mle, 1)}


def wrong_chapter_six_intervals(nll, start, positive):
    "symmetric"
    table = right_hessian_on_ordinary_scale(nll, start, positive)
    return table.assign(lwr=table.mle - 1.96 * table.se, upr=table.mle + 1.96 * table.se)


def wrong_log_errors(nll, start, positive):
    "se of logarithm"
    table = right_hessian_on_ordinary_scale(nll, start, positive)
    return table.assign(se=np.where(positive, table.se / table.mle, table.se))


def wrong_sideways(nll, start, positive):
    "transposed"
    return np.transpose(right_rows(nll, start, positive))
