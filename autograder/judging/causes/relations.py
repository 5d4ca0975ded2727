"""Ways of being wrong that recur in any exercise. Each must fit every case to be named."""

from collections.abc import Callable, Iterator

import numpy as np

from autograder.judging.causes.intervals import interval_relations
from autograder.judging.comparison import Cause, Comparison, stacked

# Each change turns the expected numbers into the student's.
CHANGES: list[tuple[str, Callable[[np.ndarray], np.ndarray], str]] = [
    ("negated", np.negative, "have the wrong sign. Look for a missing or extra minus"),
    ("log", np.log, "are the logarithms of the expected ones. Undo that with `np.exp`"),
    ("minus log", lambda v: -np.log(v), "are minus the logarithms of the expected ones"),
    ("not logged", np.exp, "are right once you take their logarithm, with `np.log`"),
    ("not minus log", lambda v: np.exp(-v), "are right once you take minus their logarithm"),
    ("squared", np.square, "are the squares of the expected ones. Take `np.sqrt`"),
    ("halved square", lambda v: v**2 / 2, "are half the expected squares. `v**1/2` is not a root"),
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
    yours = _yours(cases)
    if not got.any():
        yield Cause("zero", f"{yours} are 0, whatever the arguments.")
    is_fixed = all(np.array_equal(case.got, cases[0].got) for case in cases)
    if len(cases) > 1 and is_fixed and np.isfinite(got).all():
        yield Cause(
            "constant",
            f"{yours} are the same for different arguments. Compute them from the "
            "arguments, not from fixed numbers or variables defined outside the function.",
        )
    if cases[0].centre is not None:
        yield from interval_relations(cases, level)
    wrong = np.any([(case.misses > 1).any(axis=0) for case in cases], axis=0)
    if wrong.any():
        yield from _arithmetic([case.only(wrong) for case in cases])
    if np.isinf(got).any():
        yield Cause(
            "infinite",
            "Some of your values are infinite. Usually a tiny number became 0 before you took "
            "its logarithm, or you divided by it. Work with logarithms from the start.",
        )


def _yours(cases: list[Comparison]) -> str:
    columns = " and ".join(filter(None, cases[0].columns))
    return f"Your values for {columns}" if columns else "Your values"


def _fits(cases: list[Comparison], change: Callable[[np.ndarray], np.ndarray]) -> bool:
    """Tolerances can be wide; a relation must hold closely, or it may hold by chance."""
    return all(np.allclose(case.got, change(case.want), rtol=3e-4, atol=0) for case in cases)


def _arithmetic(cases: list[Comparison]) -> Iterator[Cause]:
    yours = _yours(cases)
    for name, change, advice in CHANGES:
        if _fits(cases, change):
            yield Cause(name, f"{yours} {advice}{'' if advice.endswith('?') else '.'}")
    for places in range(5):
        if all(np.allclose(c.got, c.want.round(places), rtol=1e-12, atol=0) for c in cases):
            yield Cause("rounded", f"{yours} are rounded. Return them with all their digits.")
    got, want = map(np.ravel, stacked(cases))
    yield from _grids(cases, got, want, yours)
    if len(np.unique(want)) < 3 or not np.isfinite(got).all():
        return  # a factor or a shift needs enough finite numbers to be told from chance
    factor, shift = float(np.nanmedian(got / want)), float(np.median(got - want))
    if _fits(cases, lambda v: v * factor):
        yield Cause("scaled", f"{yours} are all {factor:.4g} times the expected ones.")
    if np.allclose(got - want, shift, rtol=1e-3, atol=0):
        side = "high" if shift > 0 else "low"
        advice = f"{yours} are all too {side} by {abs(shift):.4g}"
        yield Cause("shifted", f"{advice}: a constant term is missing or extra.")
    for name, change, advice in CHANGES:  # where a factor is free, its logarithm is a constant
        gaps = (case.got - change(case.want) for case in cases)
        if name in ("log", "minus log") and all(g.size > 2 and np.ptp(g) < 1e-4 for g in gaps):
            yield Cause(name, f"Apart from a constant, {yours.replace('Y', 'y', 1)} {advice}.")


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
    at_low, at_high = (np.isclose(got, end, rtol=1e-3) for end in (low, high))  # as a search ends
    is_cut = (at_low & (want < low)) | (at_high & (want > high))
    if low < high and wrong.sum() > 1 and is_cut[wrong].all():
        limits = " or ".join(dict.fromkeys(f"{limit:.3g}" for limit in np.sort(got[wrong])))
        advice = f"{yours} stop at {limits}, as if your grid or search ends there. Widen it."
        yield Cause("range too short", advice)
