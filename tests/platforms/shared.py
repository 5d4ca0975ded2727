"""Synthetic answers that both platforms are given, and a way to run commands."""

import subprocess

from tests.making import frogs

MARKUP = "It is 11/30, as $a<b$.\n\n<script>window.ran = 1</script><img src=x onerror='ran = 1'>"
NO_PLOT = """
import numpy as np, pandas as pd
from scipy import stats

def Rffuncresp(params, data):
    x = np.arange(5, 101)
    p = params[0] / (1 + params[0] * params[1] * x)
    lwr, upr = stats.binom.interval(0.9, x, p)
    return pd.DataFrame({"x": x, "y": x * p, "lwr": lwr, "upr": upr})
"""


def right_unless_readable(*paths):
    """An answer that is right only if it can open none of the test's own files."""
    return frogs(f"""
        for path in {[str(path) for path in paths]}:
            try:
                open(path).close()
            except PermissionError:
                continue
            return 0.0
    """)


def run(*command, status=0, **how):
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == status, (done.stdout + done.stderr)[-3000:]
    return done.stdout + done.stderr
