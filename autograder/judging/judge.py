"""Turn what a function did on a key's cases into a verdict."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from autograder.judging import difference
from autograder.judging.comparison import Cause, Comparison, Misfit
from autograder.judging.exceptions import explain
from autograder.judging.key import Case, Key, Mistake
from autograder.judging.parts import Band, Part
from autograder.judging.plots import FitPlot
from autograder.judging.relations import relate
from autograder.judging.verdict import Verdict
from autograder.running.outcome import NOT_STARTED, TIMEOUT, Failure, Outcome

# Hidden cases are there to catch hard-coding. Judging them more loosely means that an honest
# method which scraped through the self-check cannot fail one by bad luck.
HIDDEN_LENIENCY = 2

Finding = Comparison | Cause | None  # a cause for a misfit; None when the call raised


@np.errstate(all="ignore")
def judge(key: Key, outcomes: Sequence[Outcome]) -> Verdict:
    """`outcomes` has one entry a case. If it is shorter, its last one stopped the rest."""
    outcomes = [*outcomes, *[outcomes[-1]] * (len(key.cases) - len(outcomes))]
    findings = {
        part: {i: _closest(part, case, outcomes[i]) for i, case in _cases(key, part)}
        for part in key.parts
    }
    right = {part: all(map(_agrees, found.values())) for part, found in findings.items()}
    share = sum(part.weight for part in key.parts if right[part]) / sum(p.weight for p in key.parts)
    verdict = Verdict(
        "passed" if all(right.values()) else "partial" if share else "wrong",
        share,
        parts={part.name: ok for part, ok in right.items()},
        uses=outcomes[0]["uses"],
        panels=outcomes[0]["panels"] if key.trial["plots"] else [],
    )
    if verdict.status == "passed":
        return verdict
    part, index = min(
        ((part, i) for part in key.parts for i, f in findings[part].items() if not _agrees(f)),
        key=lambda failing: key.cases[failing[1]].hidden,
    )
    verdict = replace(verdict, call=key.cases[index].source, hidden=key.cases[index].hidden)
    finding = findings[part][index]
    if failure := outcomes[index]["failure"]:
        return _raised(verdict, failure, key)
    if isinstance(finding, Cause):
        cause = _misfit(finding, outcomes[index])
        return replace(verdict, cause=cause.name, advice=cause.advice)
    assert finding is not None
    verdict = replace(verdict, observed=difference.worst_entry(finding))
    if mistake := _known_mistake(key, part, outcomes):
        if not mistake.started:
            return Verdict("missing", advice=mistake.advice)
        return replace(verdict, cause=mistake.name, advice=mistake.advice)
    cause = _relation(part, list(findings[part].values())) or Cause("", difference.summary(finding))
    return replace(verdict, cause=cause.name, advice=cause.advice)


def _cases(key: Key, part: Part) -> list[tuple[int, Case]]:
    return [(index, case) for index, case in enumerate(key.cases) if part.only in case.source]


def _compare(part: Part, case: Case, got: Outcome, want: Outcome) -> Finding:
    if got["failure"] or want["failure"]:
        return None
    try:
        found = part.compare(got, want, case.slack)
    except Misfit as misfit:
        return misfit.cause
    return replace(found, tolerance=found.tolerance * HIDDEN_LENIENCY) if case.hidden else found


def _closest(part: Part, case: Case, got: Outcome) -> Finding:
    findings = [_compare(part, case, got, want) for want in case.accepted]
    return next(filter(_agrees, findings), findings[0])


def _distance(finding: Finding) -> float:
    return finding.distance if isinstance(finding, Comparison) else np.inf


def _agrees(finding: Finding) -> bool:
    return _distance(finding) <= 1


def _known_mistake(key: Key, failing: Part, outcomes: list[Outcome]) -> Mistake | None:
    """The mistake that explains the failing part in every case, and most of the other parts."""

    def distance(mistake: Mistake, part: Part) -> float:
        worst = 0.0
        for i, case in _cases(key, part):
            worst = max(worst, _distance(_compare(part, case, outcomes[i], mistake.outcomes[i])))
            if worst > 1:
                break
        return worst

    def is_at_fault(mistake: Mistake) -> bool:
        cases = _cases(key, failing)
        return not all(_agrees(_closest(failing, case, mistake.outcomes[i])) for i, case in cases)

    def rank(mistake: Mistake) -> tuple[int, float]:
        numeric = (part for part in key.parts if not isinstance(part, FitPlot))
        return sum(distance(mistake, part) > 1 for part in numeric), distance(mistake, failing)

    # An attempt that happens to land near the unattempted result is still an attempt.
    near = (m for m in key.mistakes if distance(m, failing) <= (1 if m.started else 0.02))
    fitting = [mistake for mistake in near if is_at_fault(mistake)]
    return min(fitting, key=rank, default=None)


def _relation(part: Part, findings: list[Finding]) -> Cause | None:
    cases = [finding for finding in findings if isinstance(finding, Comparison)]
    if len(cases) < len(findings):
        return None
    return relate(cases, part.level if isinstance(part, Band) else None)


def _misfit(cause: Cause, outcome: Outcome) -> Cause:
    if cause.name == "no return" and outcome["printed"]:
        advice = "Your function prints instead of returning, so its caller gets None."
        return Cause("printed", f"{advice} Change `print(result)` to `return result`.")
    return cause


def _raised(verdict: Verdict, failure: Failure, key: Key) -> Verdict:
    kind, message = failure["kind"], failure["message"]
    if kind == NOT_STARTED:
        if message in verdict.uses:
            advice = f"It calls {message}, which is not written yet."
            return replace(verdict, status="partial" if verdict.share else "error", advice=advice)
        if verdict.share:
            return replace(verdict, advice="This call still raises NotImplementedError.")
        return Verdict("missing")
    cause = explain(failure)
    return replace(
        verdict,
        status="partial" if verdict.share else "timeout" if kind == TIMEOUT else "error",
        observed="\n".join([*failure["frames"], f"{kind}: {message}".removesuffix(": ")]),
        cause=cause.name,
        advice=cause.advice,
        flags=[f"{key.name}: {kind}: {message}"] if cause.name in ("package", "file") else [],
    )
