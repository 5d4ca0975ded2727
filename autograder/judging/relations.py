"""Ways of being wrong that recur in any exercise. Each must fit every case to be named."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import NormalDist

import numpy as np

from autograder.judging.comparison import Cause, Comparison

SIDES = ("got", "want")

# Each change turns the expected numbers into the student's.
CHANGES: list[tuple[str, Callable[[np.ndarray], np.ndarray], str]] = [
    ("negated", np.negative, "have the wrong sign. Look for a missing or extra minus"),
    ("log", np.log, "are the logarithms of the expected ones. Undo that with `np.exp`"),
    ("minus log", lambda v: -np.log(v), "are minus the logarithms of the expected ones"),
    ("not logged", np.exp, "are right once you take their logarithm, with `np.log`"),
    ("not minus log", lambda v: np.exp(-v), "are right once you take minus their logarithm"),
    ("squared", np.square, "are the squares of the expected ones. Take `np.sqrt`"),
    ("square root", np.sqrt, "are the square roots of the expected ones"),
    ("complement", lambda v: 1 - v, "are 1 minus the expected ones. Are two outcomes swapped?"),
    ("reciprocal", np.reciprocal, "are 1 over the expected ones. Is a ratio upside down?"),
    ("reversed", lambda v: v[::-1, ::-1], "are right, but in reverse order"),
]


def relate(cases: list[Comparison], level: float | None) -> Cause | None:
    """The first relation that fits, if any does."""
    return next(_relations(cases, level), None)


def _relations(cases: list[Comparison], level: float | None) -> Iterator[Cause]:
    got = np.concatenate([case.got.ravel() for case in cases])
    if np.isnan(got).any():
        yield Cause(
            "nan",
            "Some of your values are NaN (not a number). That comes from a logarithm or square "
            "root of a negative number, or a distribution given an impossible parameter, such "
            "as a probability above 1, or an overflow. Print the steps of this call to find the "
            "first value that is out of range.",
        )
    if not got.any():
        yield Cause("zero", "Your function returns 0 whatever it is given.")
    if len(cases) > 1 and all(np.array_equal(case.got, cases[0].got) for case in cases):
        yield Cause(
            "constant",
            "Your function gives the same result for different arguments. Compute it from the "
            "arguments, not from fixed numbers or variables defined outside the function.",
        )
    if cases[0].centre is not None:
        yield from _intervals(cases, level)
    wrong = np.any([(case.misses > 1).any(axis=0) for case in cases], axis=0)
    if wrong.any():
        yield from _arithmetic([case.only(wrong) for case in cases])
    if np.isinf(got).any():
        yield Cause(
            "infinite",
            "Some of your values are infinite. Usually a tiny number became 0 before you took "
            "its logarithm, or you divided by it. Work with logarithms from the start.",
        )


def _fits(cases: list[Comparison], change: Callable[[Comparison], np.ndarray]) -> bool:
    """Tolerances can be wide; a relation must hold closely, or it may hold by chance."""
    return all(np.allclose(case.got, change(case), rtol=3e-4, atol=0) for case in cases)


def _arithmetic(cases: list[Comparison]) -> Iterator[Cause]:
    columns = " and ".join(filter(None, cases[0].columns))
    yours = f"Your values for {columns}" if columns else "Your values"
    for name, change, advice in CHANGES:
        if _fits(cases, lambda case: change(case.want)):  # noqa: B023
            yield Cause(name, f"{yours} {advice}{'' if advice.endswith('?') else '.'}")
    for places in range(5):
        if all(np.allclose(c.got, c.want.round(places), rtol=1e-12, atol=0) for c in cases):
            yield Cause("rounded", f"{yours} are rounded. Return them with all their digits.")
    got, want = (np.concatenate([getattr(c, side).ravel() for c in cases]) for side in SIDES)
    yield from _grids(cases, got, want, yours)
    if len(np.unique(want)) < 3:
        return  # too few numbers to tell a factor or a shift from chance
    factor, shift = float(np.nanmedian(got / want)), float(np.median(got - want))
    if _fits(cases, lambda case: case.want * factor):
        yield Cause("scaled", f"{yours} are all {factor:.4g} times the expected ones.")
    if _fits(cases, lambda case: case.want**2 / 2):
        advice = "are half the squares of the expected ones. `v**1/2` halves v: write `np.sqrt(v)`."
        yield Cause("power precedence", f"{yours} {advice}")
    if np.allclose(got - want, shift, rtol=1e-3, atol=0):
        side = "high" if shift > 0 else "low"
        advice = f"{yours} are all too {side} by {abs(shift):.4g}"
        yield Cause("shifted", f"{advice}: a constant term is missing or extra.")
    for sign, name, advice in [(1, *CHANGES[1][::2]), (-1, *CHANGES[2][::2])]:
        gaps = [case.got - sign * np.log(case.want) for case in cases]
        if all(gap.size > 2 and np.ptp(gap) < 1e-4 for gap in gaps):
            yield Cause(name, f"Apart from a constant, {yours.lower()} {advice}.")


def _grids(
    cases: list[Comparison], got: np.ndarray, want: np.ndarray, yours: str
) -> Iterator[Cause]:
    """The marks that a search along a grid leaves on its results."""
    wrong = np.concatenate([case.misses.ravel() > 1 for case in cases])
    if len(np.unique(want)) < 3 or not np.isfinite(got).all():
        return
    is_whole = np.array_equal(got, got.round()) and not np.array_equal(want, want.round())
    if is_whole and np.all(got > 5 * want) and np.corrcoef(got, want)[0, 1] > 0.999:
        advice = "look like positions in a grid, as `argmax` gives. Look them up: `grid[position]`."
        yield Cause("position", f"{yours} {advice}")
    for step in (0.5, 0.25, 0.1, 0.05, 0.025, 0.02):
        steps = (got - got[0]) / step
        if np.allclose(steps, steps.round(), atol=1e-6) and np.all(abs(got - want) < 1.3 * step):
            yield Cause("coarse grid", f"{yours} move in steps of {step:g}. Use a finer grid.")
    low, high = got.min(), got.max()
    is_cut = ((got == low) & (want < low)) | ((got == high) & (want > high))
    if low < high and wrong.sum() > 1 and is_cut[wrong].all():
        limits = " or ".join(f"{limit:.4g}" for limit in np.unique(got[wrong]))
        advice = f"{yours} stop at {limits}, where your grid or search range ends. Widen it."
        yield Cause("range too short", advice)


def _intervals(cases: list[Comparison], level: float | None) -> Iterator[Cause]:
    if all(replace(case, got=case.got[:, ::-1]).distance <= 1 for case in cases):
        lower, upper = cases[0].columns
        yield Cause("bounds exchanged", f"Your {lower} and {upper} have changed places.")
    got, want = (np.concatenate([getattr(case, side) for case in cases]) for side in SIDES)
    centre = np.concatenate([np.reshape(case.centre, (-1, 1)) for case in cases])  # type: ignore[arg-type]
    if np.allclose(got + centre, want, rtol=1e-3) or np.allclose(got, abs(want - centre), 1e-3):
        yield Cause("margins", "You returned the margins. Take them from and add them to the fit.")
    ratios = np.diff(got) / np.diff(want)
    ratio = float(np.median(ratios))
    centred = np.abs(got.mean(axis=1) - want.mean(axis=1)) < 0.05 * np.diff(want).ravel()
    if np.all(np.abs(ratios) < 1e-6):
        yield Cause(
            "no width",
            "Your interval has no width, so your error or gradient is 0. If you nudge a parameter "
            "to get a gradient, nudge a `.copy()`: `b = a` gives the same array a second name.",
        )
    if np.all((got[:, 1] < (want[:, 0] + centre[:, 0]) / 2) & (got[:, 1] > want[:, 0] / 2)):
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
        yield Cause(
            "another level",
            f"Your interval is {ratio:.3g} times as wide as it should be, as if its level were "
            f"{2 * normal.cdf(z) - 1:.1%} (critical value {z:.3g}). A {level:.0%} interval runs "
            f"from the {(1 - level) / 2:g} quantile to the {(1 + level) / 2:g} quantile.",
        )


def _is_ragged(case: Comparison) -> bool:
    """Whether neighbouring rows' errors differ by more than a sound simulation's would."""
    errors = (case.got - case.want) / case.tolerance
    return len(errors) > 2 and np.diff(errors, axis=0).std() > 0.25 > abs(errors.mean()) / 2
