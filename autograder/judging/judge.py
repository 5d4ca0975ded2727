"""Turn what a function did on a key's cases into a verdict."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from autograder.judging.causes import difference
from autograder.judging.causes.exceptions import explain
from autograder.judging.causes.mistakes import Suspects
from autograder.judging.causes.relations import relate
from autograder.judging.comparison import Cause, Comparison
from autograder.judging.findings import Finding, agrees, cases_for, closest
from autograder.judging.key import Key
from autograder.judging.parts import Band, Part
from autograder.judging.verdict import Verdict
from autograder.running.outcome import NOT_STARTED, TIMEOUT, Failure, Outcome

SOMETIMES = (
    " Other cases pass, so look at what differs in this one. Is a number in your code fixed, or "
    "only just big enough, where it should follow from an argument?"
)


@np.errstate(all="ignore")
def judge(key: Key, outcomes: Sequence[Outcome]) -> Verdict:
    """`outcomes` has one entry a case. If it is shorter, its last one stopped the rest."""
    outcomes = [*outcomes, *[outcomes[-1]] * (len(key.cases) - len(outcomes))]
    findings = {
        part: {i: closest(part, case, outcomes[i]) for i, case in cases_for(key, part)}
        for part in key.parts
    }
    right = {part: all(map(agrees, found.values())) for part, found in findings.items()}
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
        ((part, i) for part in key.parts for i, f in findings[part].items() if not agrees(f)),
        key=lambda failing: key.cases[failing[1]].hidden,
    )
    verdict = replace(verdict, call=key.cases[index].source, hidden=key.cases[index].hidden)
    finding = findings[part][index]
    sometimes = SOMETIMES if any(map(agrees, findings[part].values())) else ""
    if failure := outcomes[index]["failure"]:
        return _raised(verdict, failure, key, sometimes)
    suspects = Suspects(key, part, outcomes)
    if isinstance(finding, Cause):
        # A known mistake may return the wrong shape too.
        known = None if part.draws else suspects.exact()
        cause = Cause(known.name, known.advice) if known else _misfit(finding, outcomes[index])
        return replace(verdict, cause=cause.name, advice=cause.advice)
    assert finding is not None
    verdict = replace(verdict, observed=difference.worst_entry(finding))
    if mistake := suspects.exact():
        if not mistake.started:
            return Verdict("missing", advice=mistake.advice)
        cause = Cause(mistake.name, mistake.advice)
    elif related := _relation(part, list(findings[part].values())):
        cause = related
    elif mistake := suspects.similar():
        cause = Cause(
            mistake.name, f"Your results are close to a known mistake's. {mistake.advice}"
        )
    else:
        cause = Cause("", difference.summary(finding) + sometimes)
    return replace(verdict, cause=cause.name, advice=cause.advice)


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


def _raised(verdict: Verdict, failure: Failure, key: Key, sometimes: str) -> Verdict:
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
        observed="\n".join(
            [
                *failure["frames"],
                f"{kind}: {message}".removesuffix(": ").removeprefix("LoadError: "),
            ]
        ),
        cause=cause.name,
        advice=cause.advice + sometimes,
        flags=[f"{key.name}: {kind}: {message}"]
        if cause.name in ("package", "file", "processes")
        else [],
    )
