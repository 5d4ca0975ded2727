"""One part of an answer, on one case, beside a recorded result."""

from dataclasses import replace

import numpy as np

from autograder.judging.comparison import Cause, Comparison, Misfit
from autograder.judging.key import Case, Key
from autograder.judging.parts import Part
from autograder.running.outcome import Outcome

# Hidden cases are there to catch hard-coding. Judging them more loosely means that an honest
# method which scraped through the self-check cannot fail one by bad luck.
HIDDEN_LENIENCY = 2

Finding = Comparison | Cause | None  # a cause for a misfit; None when the call raised


def cases_for(key: Key, part: Part) -> list[tuple[int, Case]]:
    return [(index, case) for index, case in enumerate(key.cases) if part.only in case.source]


def compare(part: Part, case: Case, got: Outcome, want: Outcome) -> Finding:
    if got["failure"] or want["failure"]:
        return None
    try:
        found = part.compare(got, want, case.slack)
    except Misfit as misfit:
        return misfit.cause
    return replace(found, tolerance=found.tolerance * HIDDEN_LENIENCY) if case.hidden else found


def closest(part: Part, case: Case, got: Outcome) -> Finding:
    findings = [compare(part, case, got, want) for want in case.accepted]
    return next(filter(agrees, findings), findings[0])


def distance_of(finding: Finding) -> float:
    return finding.distance if isinstance(finding, Comparison) else np.inf


def agrees(finding: Finding) -> bool:
    return distance_of(finding) <= 1
