import numpy as np
from scipy import stats


def simulated(mle, H, count, seed, noise, q=(2.5, 97.5)):
    rng = np.random.default_rng(seed)
    a, b, k = rng.multivariate_normal(mle, np.linalg.inv(H), count).T
    a, b, k = (v[(a > 0) & (k > 0)] for v in (a, b, k))
    x = np.linspace(1, 10, 40)[:, None]
    mean = a * x * np.exp(-b * x)
    bounds = np.percentile(noise(rng, k, mean), q, axis=1)
    return np.column_stack([x, mle[0] * x * np.exp(-mle[1] * x), *bounds])


def fresh(rng, k, mean):
    return stats.gamma.rvs(k, scale=mean / k, random_state=rng)


def right_fewest_draws(mle, H, prediction=False):
    return simulated(mle, H, 1000, 5, fresh)


def right_same_noise_every_day(mle, H, predict=False):
    return simulated(mle, H, 1000, 6, lambda rng, k, mean: mean * rng.gamma(k, 1 / k))


def right_many_draws(mle, H, prediction=False):
    return simulated(mle, H, 10_000, 7, fresh)


def wrong_no_noise(mle, H, prediction=False):
    "no noise"
    return simulated(mle, H, 2000, 8, lambda rng, k, mean: mean)


def wrong_level(mle, H, prediction=False):
    "ninety percent"
    return simulated(mle, H, 2000, 9, fresh, (5, 95))


def wrong_plug_in(mle, H, prediction=False):
    "plug in band"
    return simulated(mle, H * 1e12, 1000, 10, fresh)


def wrong_few_draws(mle, H, prediction=False):
    "too few draws"
    return simulated(mle, H, 50, 11, fresh)
