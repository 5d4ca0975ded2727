"""Recognise a known mistake from a student's results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from autograder.judging.comparison import Comparison
from autograder.judging.findings import Finding, agrees, cases_for, closest, compare, distance_of
from autograder.judging.key import Case, Key, Mistake
from autograder.judging.parts import Part
from autograder.judging.plots import FitPlot
from autograder.running.outcome import Outcome

UNTOUCHED = 0.02  # in tolerances: an attempt that lands near the unattempted result is an attempt
RESEMBLANCE = 0.15  # the share of a student's error that a similar mistake may leave unexplained


@dataclass(frozen=True)
class Suspects:
    """The key's mistakes, set against the part that a student got wrong."""

    key: Key
    failing: Part
    outcomes: Sequence[Outcome]

    def exact(self) -> Mistake | None:
        """The one that explains the failing part in every case, and most of the other parts."""

        def rank(mistake: Mistake) -> tuple[int, float]:
            numeric = (part for part in self.key.parts if not isinstance(part, FitPlot))
            unexplained = sum(self._distance(mistake, part) > 1 for part in numeric)
            return unexplained, self._distance(mistake, self.failing)

        fitting = [
            mistake
            for mistake in self.key.mistakes
            if self._distance(mistake, self.failing) <= (1 if mistake.started else UNTOUCHED)
            and self._is_at_fault(mistake)
        ]
        return min(fitting, key=rank, default=None)

    def similar(self) -> Mistake | None:
        """One that explains nearly all the error in every case, as after rounding or with noise."""
        shares = [
            (max(self._unexplained(m, i, case) for i, case in self._returned(self.failing)), m)
            for m in self.key.mistakes
            if m.started
        ]
        share, mistake = min(shares, key=lambda pair: pair[0], default=(np.inf, None))
        return mistake if share <= RESEMBLANCE else None

    def _returned(self, part: Part) -> list[tuple[int, Case]]:
        """A mistake can also make some calls raise, so those say nothing either way."""
        return [
            (i, case) for i, case in cases_for(self.key, part) if not self.outcomes[i]["failure"]
        ]

    def _distance(self, mistake: Mistake, part: Part) -> float:
        worst = 0.0
        for i, case in self._returned(part):
            found = _beside(part, case, self.outcomes[i], mistake.outcomes[i])
            if (worst := max(worst, distance_of(found))) > 1:
                break
        return worst

    def _is_at_fault(self, mistake: Mistake) -> bool:
        cases = self._returned(self.failing)
        return not all(
            agrees(closest(self.failing, case, mistake.outcomes[i])) for i, case in cases
        )

    def _unexplained(self, mistake: Mistake, index: int, case: Case) -> float:
        got = self.outcomes[index]
        right = compare(self.failing, case, got, case.accepted[0])
        wrong = compare(self.failing, case, got, mistake.outcomes[index])
        if agrees(right) and agrees(wrong):
            return 0
        if not (isinstance(right, Comparison) and isinstance(wrong, Comparison)):
            return np.inf
        if right.want.shape != wrong.want.shape:
            return np.inf
        if right.adjustment or wrong.adjustment:  # the two errors are then in different units
            return np.inf
        share = replace(wrong, tolerance=right.tolerance).misses.sum() / right.misses.sum()
        return float(share) if np.isfinite(right.misses).all() and share >= 0 else np.inf


def _beside(part: Part, case: Case, got: Outcome, mistaken: Outcome) -> Finding:
    """Slack is sized for the right answer. Where a mistake is larger, so is its noise."""
    found = compare(part, case, got, mistaken)
    if case.slack is None or not isinstance(found, Comparison):
        return found
    right = compare(part, case, got, case.accepted[0])
    if not isinstance(right, Comparison) or right.want.shape != found.want.shape:
        return found
    growth = np.nan_to_num(np.abs(found.want / right.want), posinf=0)
    return replace(found, tolerance=np.maximum(found.tolerance, right.tolerance * growth))
