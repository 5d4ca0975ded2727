import numdifftools as nd
import numpy as np


def right_cholesky(f, x):
    try:
        root = np.linalg.cholesky(nd.Hessian(f)(x))
    except np.linalg.LinAlgError:
        return float("inf")
    return 0.5 * np.sum(np.linalg.solve(root, nd.Gradient(f)(x)) ** 2)


def right_own_differences(nll, params, h=1e-4):
    steps = h * np.eye(len(params))

    def gradient(x):
        return np.array([(nll(x + step) - nll(x - step)) / (2 * h) for step in steps])

    H = np.array([(gradient(params + s) - gradient(params - s)) / (2 * h) for s in steps])
    if any(np.linalg.eigvals(H) <= 0):
        return np.inf
    return 0.5 * gradient(params).dot(np.linalg.inv(H)).dot(gradient(params))


def right_column_vectors(nll, params):
    g, H = nd.Gradient(nll, step=1e-5)(params)[:, None], nd.Hessian(nll, step=1e-5)(params)
    return g.T @ np.linalg.inv(H) @ g / 2 if np.all(np.linalg.eigvalsh(H) > 0) else np.inf


def wrong_any_eigenvalue(nll, params):
    "never infinite"
    g, H = nd.Gradient(nll)(params), nd.Hessian(nll)(params)
    return g @ np.linalg.inv(H) @ g / 2 if np.linalg.eigvalsh(H).all() > 0 else np.inf


def wrong_negative(nll, params):
    "negated"
    drop = right_cholesky(nll, params)
    return -drop
