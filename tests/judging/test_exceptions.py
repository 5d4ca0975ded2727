"""Each error is really raised, so a library that rewords one shows up here."""

import math

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from scipy import optimize, stats

from autograder.judging.causes.exceptions import explain
from autograder.running.observe import describe

NAMES = {"np": np, "plt": plt, "math": math, "optimize": optimize, "stats": stats}
NAMES |= {"ax": Figure().add_subplot(), "x": np.array([1.0, 2.0]), "f": lambda p: p**2}
NAMES["table"] = pd.DataFrame({"day": [1], "titer": [2]})


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("ax.plot(x, x, xlab='p')", "ax.set(xlabel="),
        ("ax.plot(x, x, type='l')", "no `type=`"),
        ("ax.plot(x=x, y=x)", "without names"),
        ("ax.xlabel('p')", "ax.set_xlabel"),
        ("ax.title('p')", "ax.set_title"),
        ("plt.set_ylabel('p')", "plt.ylabel"),
        ("(ax.figure, ax).plot(x)", "fig, ax ="),
        ("[][0] = 1", "append"),
        ("np.array([])[0] = 1", "append"),
        ("x.append(1)", "in a list"),
        ("(1, 2)[0] = 1", "tuple cannot"),
        ("[1].argmax()", "no `.argmax`"),
        ("[1, 2][x > 1]", "np.array"),
        ("x.length", "len(x)"),
        ("for i in 3: pass", "range(n)"),
        ("[1][x[0]]", "enumerate"),
        ("np.zeros(2, 3)", "one argument"),
        ("np.log[2]", "round brackets"),
        ("np.max(x, 1)", "np.maximum"),
        ("x > 1 & x < 2", "each comparison"),
        ("np.arange(2) ** -1", "dtype=float"),
        ("max([])", "no values"),
        ("np.nanargmin([np.nan])", "first NaN"),
        ("math.exp(1000)", "too large"),
        ("np.Inf", "np.inf"),
        ("optimize.minimize_scalar(f, interval=(0, 1))", "no `interval=`"),
        ("optimize.minimize_scalar(f, method='Nelder-Mead')", "name of the method"),
        ("optimize.minimize_scalar(f, method='bounded')", "its range"),
        ("optimize.minimize_scalar(f(0.5))", "needs a function"),
        ("optimize.minimize_scalar(-f)", "lambda p: -f(p)"),
        ("np.array([1, [2, 3]])", "differ in size"),
        ("a, b, c = x", "left of `=`"),
        ("optimize.minimise", "Did you mean `minimize`"),
        ("stats.binomial", "Did you mean `binom`"),
        ("np.comb", "in `math`"),
        ("stats.dbinom", "R's `dbinom`"),
        ("nchoosek(2, 1)", "math.comb"),
        ("pd.DataFrame()", "import pandas as pd"),
        ("optimize.minimize_scalar(f)[0]", "take `.x`"),
        ("optimize.minimize_scalar(f)['par']", ".keys()"),
        ("table['day', 'titer']", "in a list"),
        ("np.percentile(x)", "its help page"),
        ("optimize.minimize(lambda a, b: a, x)", "as one array"),
        ("stats.norm.quantile(0.9)", ".ppf"),
        ("stats.norm().quantile(0.9)", ".ppf"),
        ("stats.T", "Did you mean `t`"),
        ("math.log(0)", "zero or less"),
        ("np.linalg.cholesky(-np.eye(2))", "positive definite"),
        ("x.t", ".T"),
        ("x[2 / 2]", "`//`"),
        ("x['a/b']", "no names"),
    ],
)
def test_an_error_gets_its_advice(code, advice):
    with pytest.raises(Exception) as raised:  # noqa: B017, PT011
        exec(code, dict(NAMES))
    failure = describe(raised.value)["failure"] | {"frames": [f"line 1, in answer: {code}"]}
    assert advice in explain(failure).advice, failure
