"""Say exactly where a student's numbers differ from the expected ones."""

import numpy as np

from autograder.judging.comparison import Comparison


def worst_entry(case: Comparison) -> str:
    row, column = np.unravel_index(case.misses.argmax(), case.misses.shape)
    place = " at ".join(filter(None, [case.columns[column], case.rows[row]]))
    got, want = case.got[row, column], case.want[row, column]
    adjusted = f" (after {case.adjustment}, which is allowed)" if case.adjustment else ""
    return f"{f'{place}: ' if place else ''}returned {got:.6g}{adjusted}, expected {want:.6g}"


def summary(case: Comparison) -> str:
    """Which columns and rows are off, and in which direction."""
    if case.centre is not None:
        ratio = float(np.median(np.diff(case.got) / np.diff(case.want)))
        if ratio > 0 and abs(ratio - 1) > 0.02:
            side = "wide" if ratio > 1 else "narrow"
            width = f"Your interval is too {side}, typically {ratio:.3g} times the right width."
            return f"{width} {_columns(case)}".strip()
    return _columns(case)


def _columns(case: Comparison) -> str:
    sentences = []
    for index, name in enumerate(case.columns):
        wrong = np.flatnonzero(case.misses[:, index] > 1)
        if len(wrong):
            high = case.got[wrong, index] > case.want[wrong, index]
            side = "too high" if high.all() else "off" if high.any() else "too low"
            subject = f"Your {name.removeprefix('the ') or 'result'}"
            sentences.append(f"{subject} is {side}{_where([*wrong], case.rows)}.")
    return " ".join(sentences)


def _where(wrong: list[int], rows: list[str]) -> str:
    if len(rows) == 1:
        return ""
    if len(wrong) == len(rows):
        return " throughout"
    if len(wrong) <= 3:
        return f" at {' and '.join(rows[index] for index in wrong)}"
    return f" in {len(wrong)} of {len(rows)} rows, between {rows[wrong[0]]} and {rows[wrong[-1]]}"
