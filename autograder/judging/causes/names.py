"""Advice on a name that Python does not know: another language's, misplaced or misspelt."""

import re
from difflib import get_close_matches
from importlib import import_module

from autograder.judging.comparison import Cause

FROM_R = {
    "TRUE": "True",
    "FALSE": "False",
    "T": "True",
    "F": "False",
    "NULL": "None",
    "c": "np.array([...])",
    "length": "len",
    "nrow": "len",
    "seq": "np.linspace or np.arange",
    "cbind": "np.column_stack",
    "solve": "np.linalg.inv",
    "t": ".T",
    "optim": "optimize.minimize",
    "dbinom": "stats.binom.logpmf or .pmf",
    "pbinom": "stats.binom.cdf",
    "dhyper": "stats.hypergeom.pmf, with its arguments in another order",
    "dmultinom": "stats.multinomial.pmf",
    "choose": "math.comb",
    "qbinom": "stats.binom.ppf",
    "dgamma": "stats.gamma.logpdf or .pdf",
    "qgamma": "stats.gamma.ppf",
    "rgamma": "rng.gamma",
    "dnorm": "stats.norm.logpdf or .pdf",
    "qnorm": "stats.norm.ppf",
    "qchisq": "stats.chi2.ppf",
    "dpois": "stats.poisson.logpmf or .pmf",
    "pnorm": "stats.norm.cdf",
    "pchisq": "stats.chi2.cdf or .sf",
    "rbinom": "rng.binomial",
    "rexp": "rng.exponential, which takes the mean",
    "rnorm": "rng.normal",
    "rep": "np.full or np.repeat",
    "ifelse": "np.where",
    "sapply": "[f(x) for x in values]",
    "which": "np.flatnonzero",
    "eigen": "np.linalg.eigvalsh",
    "Inf": "np.inf",
    "NA": "np.nan",
    "NaN": "np.nan",
    "plot": "plt.plot",
    **{name: f"np.{name}" for name in ("exp", "log", "sqrt", "diag", "mean", "prod", "quantile")},
}
FROM_MATLAB = {
    "true": "True",
    "false": "False",
    "end": "the index -1",
    "numel": "len",
    "inv": "np.linalg.inv",
    "eig": "np.linalg.eigvalsh",
    "nchoosek": "math.comb",
    "binopdf": "stats.binom.pmf",
    "binocdf": "stats.binom.cdf",
    "norminv": "stats.norm.ppf",
    "fminbnd": "optimize.minimize_scalar",
    "fminsearch": "optimize.minimize",
    **{name: f"np.{name}" for name in ("linspace", "zeros", "ones", "isnan")},
    **{name: f"plt.{name}" for name in ("figure", "xlabel", "ylabel")},
}
IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "nd": "import numdifftools as nd",
    "math": "import math",
    **{name: f"from scipy import {name}" for name in ("stats", "optimize", "special")},
}
# A message is the student's to write, so only these are ever imported to look for a name.
MODULES = ("numpy", "numpy.linalg", "math", "scipy.stats", "scipy.optimize", "scipy.special")


def unknown_name(text: str) -> Cause | None:
    if found := re.match(r"NameError: name '(\w+)'", text):
        return _undefined(found[1])
    if found := re.match(
        r"AttributeError: (?:module )?'([\w.]+)' (?:object )?has no attribute '(\w+)'", text
    ):
        return _absent(found[1], found[2])
    if found := re.match(r"ImportError: cannot import name '(\w+)' from '([\w.]+)'", text):
        return _absent(found[2], found[1])
    return None


def _foreign(name: str, problem: str) -> Cause | None:
    for language, names in [("R", FROM_R), ("MATLAB", FROM_MATLAB)]:
        if name in names:
            advice = f"{problem} If you mean {language}'s `{name}`, Python has {names[name]}."
            return Cause(f"{language} name", advice)
    return None


def _undefined(name: str) -> Cause:
    problem = f"`{name}` is not defined."
    if name in IMPORTS:
        return Cause("not imported", f"{problem} Run `{IMPORTS[name]}`, and hand that line in too.")
    return _foreign(name, problem) or Cause(
        "undefined name",
        f"{problem} Check its spelling, and that it is an argument, or is imported or set in code "
        "that has been run and that you hand in.",
    )


def _absent(owner: str, name: str) -> Cause:
    problem = f"`{owner}` has no `{name}`."
    if name == "quantile" and re.search("_(gen|frozen)$", owner):
        return Cause("R name", f"{problem} A distribution's quantiles come from its `.ppf`.")
    if name not in ("T", "F", "c") and (foreign := _foreign(name, problem)):
        return foreign
    advice = "Check its spelling, and that the thing before the dot is what you think it is."
    if owner in MODULES:
        known = filter(str.islower, dir(import_module(owner)))  # functions, not classes
        if homes := [module for module in MODULES if name in dir(import_module(module))]:
            advice = f"There is one in `{homes[0]}`."
        elif close := get_close_matches(name.lower(), known, n=1, cutoff=0.7):
            advice = f"Did you mean `{close[0]}`?"
    return Cause("no such attribute", f"{problem} {advice}")
