"""The lab's formulas with the slips that students make in them, and the advice for each."""

from typing import Any

import numpy as np
from scipy import special, stats

from .fits import DAYS

BINOMIAL_SLIPS = {
    "failures_counted": "Your values fit 1 - p in place of p. Have successes and failures changed "
    "places?",
    "constant_dropped": "The binomial coefficient is missing. It does not move the best fit, but "
    "this exercise asks for it; `stats.binom.logpmf` includes it.",
    "count_and_total_exchanged": "Every outcome comes out as impossible. `logpmf(k, n, p)` takes "
    "the number of successes first, then the number of tries.",
    "cumulative": "You used the cumulative probability of this count or fewer. The likelihood "
    "needs the probability of exactly this count: `.logpmf`.",
    "poisson": "You used a Poisson distribution. A count out of a set total is binomial.",
    "coefficient_not_logged": "You added the binomial coefficient itself. It needs its logarithm.",
    "minus_on_one_term": "Your minus sign covers only the first term. Put brackets round the sum.",
    "all_tries_as_failures": "Your formula raises 1 - p to the power n. The failures number n - k.",
    "one_minus_log": "Your formula has 1 - log p where it needs log(1 - p).",
    "failures_left_out": "Your formula has the successes, k log p, but lacks the failures, "
    "(n - k) log(1 - p).",
}


def binomial_terms(k: np.ndarray, n: Any, p: Any, slip: str) -> np.ndarray:
    right, coefficient = stats.binom.logpmf(k, n, p), np.log(special.comb(n, k))
    return {
        "failures_counted": lambda: stats.binom.logpmf(k, n, 1 - p),
        "constant_dropped": lambda: right - coefficient,
        "count_and_total_exchanged": lambda: stats.binom.logpmf(n, k, p),
        "cumulative": lambda: stats.binom.logcdf(k, n, p),
        "poisson": lambda: stats.poisson.logpmf(k, n * p),
        "coefficient_not_logged": lambda: right - coefficient + special.comb(n, k),
        "minus_on_one_term": lambda: 2 * coefficient - right,
        "all_tries_as_failures": lambda: right + k * np.log(1 - p),
        "one_minus_log": lambda: coefficient + k * np.log(p) + (n - k) * (1 - np.log(p)),
        "failures_left_out": lambda: coefficient + k * np.log(p),
    }.get(slip, lambda: right)()


HOLLING_SLIPS = {
    "count_as_probability": "You get NaN where the binomial's probability is above 1, as it is "
    "when you pass the expected number killed, aN/(1 + ahN). Divide that by N first.",
    "inverse_logit": "You passed the risk through an inverse logit. a/(1 + ahN) is a probability "
    "already, so use it as it is.",
    "a_and_h_exchanged": "a and h have changed places. `params` holds a first, then h.",
    "a_missing_below": "Your denominator is 1 + hN. It should be 1 + ahN.",
    "n_missing_below": "Your denominator is 1 + ah. It should be 1 + ahN.",
    "no_brackets": "Your denominator lacks its brackets: `a / 1 + a*h*N` divides by 1 alone.",
    "divided_twice": "You divided by N once too often. a/(1 + ahN) is already one tadpole's risk.",
    "a_missing_above": "Your numerator lacks a. One tadpole's risk is a/(1 + ahN).",
    "half_saturation_form": "Your curve is aN/(h + N), another way to write a saturating curve, in "
    "which a and h mean other things. Use aN/(1 + ahN).",
    "brackets_misplaced": "Your denominator is (1 + ah)N. It should be 1 + ahN.",
    "h_missing_below": "Your denominator is 1 + aN, so h has no effect. It should be 1 + ahN.",
    "no_saturation": "Your risk is a in every tank, so h has no effect. It should be a/(1 + ahN).",
}


def holling_risk(n: np.ndarray, params: np.ndarray, slip: str = "") -> np.ndarray:
    a, h = params[::-1] if slip == "a_and_h_exchanged" else params
    risk = a / (1 + a * h * n)
    return {
        "count_as_probability": risk * n,
        "inverse_logit": special.expit(risk),
        "a_missing_below": a / (1 + h * n),
        "n_missing_below": np.full(len(n), a / (1 + a * h)),
        "no_brackets": a + a * h * n,
        "divided_twice": risk / n,
        "a_missing_above": risk / a,
        "half_saturation_form": a / (h + n),
        "brackets_misplaced": a / ((1 + a * h) * n),
        "h_missing_below": a / (1 + a * n),
        "no_saturation": np.full(len(n), a),
    }.get(slip, risk)


RICKER_SLIPS = {
    "sign_of_b": "Your curve grows for ever: the exponent lacks its minus sign. It is exp(-b x).",
    "x_missing": "Your curve is a exp(-b x), which only falls. The Ricker curve is a x exp(-b x).",
    "x_outside_exponent": "Your exponent is -b alone. The day belongs in it too: exp(-b x).",
    "b_divides": "Your exponent is -x / b. In this form of the curve it is -b x.",
    "a_in_exponent": "Your exponent is -a b x. It should be -b x.",
    "a_and_b_exchanged": "a and b have changed places. The order is a, b, shape.",
}


def ricker(x: np.ndarray, params: np.ndarray, slip: str = "") -> np.ndarray:
    a, b = params[1::-1] if slip == "a_and_b_exchanged" else params[:2]
    exponent = {"sign_of_b": b * x, "x_outside_exponent": -b, "b_divides": -x / b}
    exponent["a_in_exponent"] = -a * b * x
    return a * (1 if slip == "x_missing" else x) * np.exp(exponent.get(slip, -b * x))


GAMMA_SLIPS = {
    "scale_in_loc": "These are the values you get when the scale lands in SciPy's `loc` argument, "
    "which comes after the shape. Pass it by name, as `scale=`.",
    "rate_in_loc": "You passed a rate, shape / mean, by position as in R, and it landed in "
    "SciPy's `loc` argument. Write `scale=mean / shape`.",
    "rate_for_scale": "You gave SciPy a rate, shape / mean. It takes a scale: mean / shape.",
    "rate_held_constant": "You held the rate constant and let the shape follow the mean. Here "
    "the third parameter is the shape itself, and the scale is mean / shape.",
    "mean_for_scale": "You used the mean as the scale. A gamma's mean is shape times scale, so "
    "the scale is mean / shape.",
    "scale_multiplied": "Your scale is mean times shape. It should be mean / shape.",
    "shape_and_scale_exchanged": "The shape and the scale have changed places. The shape comes "
    "straight after the values, and the scale is mean / shape.",
    "a_for_shape": "You gave the Ricker curve's a to the gamma. SciPy happens to call the gamma's "
    "shape `a`, so write `a=shape`.",
    "a_for_shape_throughout": "You used the Ricker curve's a as the gamma's shape. The shape is "
    "the third parameter.",
    "mean_for_shape": "You gave the mean to the gamma as its shape. The shape is the third "
    "parameter, and the scale is mean / shape.",
    "no_scale": "Your gamma has no scale, so the curve has no effect. Pass `scale=mean / shape`.",
    "one_over_mean": "Your scale is 1 / mean. It should be mean / shape.",
    "sd_for_scale": "Your scale is the standard deviation. It should be mean / shape.",
    "shape_inverted": "You used 1 / shape as the shape. The third parameter is the shape itself.",
    "one_scale": "You used one scale for all days. Each day's is its own mean / shape.",
    "mean_in_loc": "You passed the mean as `loc`, which only slides a gamma sideways. Leave "
    "`loc` out, and set the mean through `scale=mean / shape`.",
}


def gamma_arguments(mean: np.ndarray, params: np.ndarray, slip: str = "") -> tuple[Any, Any, Any]:
    """SciPy's (shape, loc, scale)."""
    a, _, shape = params
    slipped: dict[str, tuple[Any, Any, Any]] = {
        "scale_in_loc": (shape, mean / shape, 1),
        "rate_in_loc": (shape, shape / mean, 1),
        "rate_for_scale": (shape, 0, shape / mean),
        "rate_held_constant": (mean * shape, 0, 1 / shape),
        "mean_for_scale": (shape, 0, mean),
        "scale_multiplied": (shape, 0, mean * shape),
        "shape_and_scale_exchanged": (mean / shape, 0, shape),
        "a_for_shape": (a, 0, mean / shape),
        "a_for_shape_throughout": (a, 0, mean / a),
        "mean_for_shape": (mean, 0, shape),
        "no_scale": (shape, 0, np.ones_like(mean)),
        "one_over_mean": (shape, 0, 1 / mean),
        "sd_for_scale": (shape, 0, mean / np.sqrt(shape)),
        "shape_inverted": (1 / shape, 0, mean * shape),
        "one_scale": (shape, 0, np.full_like(mean, mean.mean() / shape)),
        "mean_in_loc": (shape, mean, mean / shape),
    }
    return slipped.get(slip, (shape, 0, mean / shape))


def plug_in(mle: np.ndarray) -> np.ndarray:
    return stats.gamma.ppf([[0.025], [0.975]], *gamma_arguments(ricker(DAYS, mle), mle))


WALD_SLIPS = {
    "variance_for_se": "You used the variance as the standard error. Take its square root.",
    "entrywise_inverse": "You inverted `H` entry by entry, as `1 / H` and `H**-1` do, which loses "
    "the link between a and b. Invert the whole matrix with `np.linalg.inv`.",
    "not_inverted": "You used `H` as the covariance matrix. The covariance is its inverse: "
    "`np.linalg.inv(H)`.",
    "negated": "You get NaN, as from the root of a negative number. Invert `H` as it is, with no "
    "minus sign, and take the square root last.",
    "halved_not_rooted": "You halved the variance: `v**1/2` means `(v**1)/2`. Write `np.sqrt(v)`.",
    "divided_by_n": "You divided by the number of rabbits, or by its root. The Hessian has "
    "already counted them all.",
    "one_sided": "Your critical value is the one-sided one, 1.645 for 95%. Half of what is left "
    "out goes in each tail, so a 95% interval needs the 0.975 quantile.",
    "no_critical_value": "Your interval reaches just one standard error each way. Multiply by "
    "the critical value, 1.96 for 95%.",
    "level_for_quantile": "You multiplied by the level, 0.95, in place of the critical value. "
    "`stats.norm.ppf` gives that.",
    "cdf_for_ppf": "Your critical value comes from `stats.norm.cdf`. Quantiles come from `.ppf`.",
    "t_quantile": "Your critical value comes from a t distribution. A Wald interval uses the "
    "normal: `stats.norm.ppf`.",
}


def covariance(H: np.ndarray, slip: str = "") -> np.ndarray:
    V = np.linalg.inv(H)
    slipped = {"entrywise_inverse": 1 / H, "not_inverted": H, "divided_by_n": V / 27, "negated": -V}
    return slipped.get(slip, V)


def wald_bounds(
    centre: np.ndarray, variance: np.ndarray, alpha: float, slip: str = ""
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Standard errors, lower bounds and upper bounds."""
    se = {"variance_for_se": variance, "halved_not_rooted": variance / 2}.get(slip, variance**0.5)
    z = {
        "one_sided": stats.norm.ppf(1 - alpha),
        "no_critical_value": 1,
        "level_for_quantile": 1 - alpha,
        "cdf_for_ppf": stats.norm.cdf(1 - alpha / 2),
        "t_quantile": stats.t.ppf(1 - alpha / 2, 24),
    }.get(slip, stats.norm.ppf(1 - alpha / 2))
    return se, centre - z * se, centre + z * se


def delta_variance(mle: np.ndarray, V: np.ndarray, slip: str = "") -> np.ndarray:
    mean = ricker(DAYS, mle)
    by_b = {"gradient_sign": DAYS, "gradient_lacks_x": -1, "only_a": 0}.get(slip, -DAYS) * mean
    if slip == "coarse_gradient":
        by_b = mean * np.expm1(-0.01 * DAYS) / 0.01
    gradient = np.column_stack([mean / mle[0], by_b, 0 * mean])
    if slip == "gradient_of_log":
        gradient /= mean[:, None]
    if slip == "covariance_ignored":
        V = np.diag(np.diag(V))
    if slip == "covariance_once":
        V = np.triu(V)
    if slip == "gradient_lacks_a":
        gradient[:, 1] /= mle[0]
    if slip == "gradient_order":
        gradient = gradient[:, [1, 0, 2]]
    if slip == "one_gradient":
        gradient[:] = gradient[0]
    if slip == "entrywise_product":
        return gradient**2 @ V.sum(axis=0)
    return (gradient @ V * gradient).sum(axis=1)
