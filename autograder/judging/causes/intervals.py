"""Ways in which any interval or band goes wrong. Each must fit every case to be named."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import NormalDist

import numpy as np

from autograder.judging.comparison import Cause, Comparison, stacked

HIGHEST_LEVEL = 0.9994  # that anyone would mean


def interval_relations(cases: list[Comparison], level: float | None) -> Iterator[Cause]:
    if all(replace(case, got=case.got[:, ::-1]).distance <= 1 for case in cases):
        lower, upper = cases[0].columns
        yield Cause("bounds exchanged", f"Your {lower} and {upper} have changed places.")
    got, want = stacked(cases)
    centre = np.concatenate([case.centre for case in cases if case.centre is not None])[:, None]
    if np.allclose(got + centre, want, rtol=1e-3) or np.allclose(got, abs(want - centre), 1e-3):
        yield Cause("margins", "You returned the margins. Take them from and add them to the fit.")
    ratios = np.diff(got) / np.diff(want)
    ratio = float(np.median(ratios))
    centred = np.abs(got.mean(axis=1) - want.mean(axis=1)) < 0.05 * np.diff(want).ravel()
    if np.all(np.abs(ratios) < 1e-6):
        yield Cause(
            "no width",
            "Your two bounds are equal. Print the spread, error or range that should part them. "
            "If you alter an array on the way, alter a `.copy()`: `b = a` is only a second name.",
        )
    is_low = (got[:, 1] < (want[:, 0] + centre[:, 0]) / 2) & (got[:, 1] > want[:, 0] / 2)
    if is_low.all() and np.all(ratios > 0):
        yield Cause(
            "one tail",
            "Both your bounds lie in the lower tail. Check your two quantiles: `np.percentile` "
            "takes 2.5 and 97.5, where `np.quantile` and `.ppf` take 0.025 and 0.975.",
        )
    if cases[0].widening and all(_is_ragged(case) for case in cases):
        advice = "Your bounds jump about from row to row, more than they should. Use more draws."
        yield Cause("too few draws", advice)
    uniform = np.allclose(ratios, ratio, rtol=0.01) and centred.all()
    if level and uniform and ratio > 0 and abs(ratio - 1) > 0.01:
        normal = NormalDist()
        z = ratio * normal.inv_cdf((1 + level) / 2)
        wide = f"Your interval is {ratio:.3g} times as wide as it should be"
        if (theirs := 2 * normal.cdf(z) - 1) > HIGHEST_LEVEL:
            yield Cause("too wide", f"{wide}. Look for an extra factor in its margin.")
        yield Cause(
            "another level",
            f"{wide}, as if its level were {theirs:.1%} (critical value {z:.3g}). A {level:.0%} "
            f"interval runs from the {(1 - level) / 2:g} quantile to the {(1 + level) / 2:g} "
            "quantile.",
        )


def _is_ragged(case: Comparison) -> bool:
    """Whether neighbouring rows' errors differ by more than a sound simulation's would."""
    errors = (case.got - case.want) / case.tolerance
    return len(errors) > 2 and np.diff(errors, axis=0).std() > 0.25 > abs(errors.mean()) / 2
