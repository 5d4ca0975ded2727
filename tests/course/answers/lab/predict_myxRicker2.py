import matplotlib.pyplot as plt
import numdifftools as nd
import numpy as np
from scipy import optimize

from mlelab import data

rabbits = data.myxomatosis().query("grade == 1")


def curve(theta, x):
    return theta[0] * x * np.exp(-theta[1] * x)


def drawn(mle, V, gradient, z=1.96):
    x = np.linspace(1, 10, 19)
    se = np.array([np.sqrt(gradient(day) @ V @ gradient(day)) for day in x])
    table = np.column_stack([x, *(curve(mle, x) + side * z * se for side in (0, -1, 1))])
    plt.plot(x, table[:, 1:], rabbits.day, rabbits.titer, ".")
    return table


def right_numdifftools(mle, H, prediction=False):
    return drawn(mle, np.linalg.inv(H), lambda day: nd.Gradient(curve)(mle, day))


def right_rough_differences(theta, hessian, pred=False):
    return drawn(
        theta, np.linalg.inv(hessian), lambda day: optimize.approx_fprime(theta, curve, 1e-3, day)
    )


def right_two_parameters(mle, H, *, prediction=False):
    V = np.linalg.inv(H)[:2, :2]
    return drawn(mle, V, lambda day: curve(mle, day) * np.array([1 / mle[0], -day]))


def wrong_variances_only(mle, H, prediction=False):
    "covariance ignored"
    return right_two_parameters(mle, np.diag(1 / np.diag(np.linalg.inv(H))))


def wrong_short_gradient(mle, H, prediction=False):
    "shapes"
    return drawn(mle, np.linalg.inv(H), lambda day: np.ones(2))
