"""Prove an exercise sound: the stub fails, the solution passes, mistakes are told apart."""

import json
from collections.abc import Iterator

from autograder.authoring.exercise import Exercise, Function
from autograder.authoring.record import record
from autograder.authoring.stub import for_notebook, stub_code
from autograder.judging.judge import judge
from autograder.judging.key import Key
from autograder.judging.marker import best_answer
from autograder.judging.verdict import Verdict
from autograder.reading import Work
from autograder.running.observe import observe
from autograder.running.program import run


def vet(exercise: Exercise, key: Key | None = None) -> Iterator[str]:
    """One line for each fault. Pass the `key` if it is already recorded."""
    key = key or record(exercise)
    if len(exercise.public) < 2 or not exercise.hidden:
        yield "it needs at least two public cases and a hidden one"
        return
    if not exercise.hints:
        yield "it has no hints"
    for part in key.parts:
        if not any(part.only in source for source in exercise.hidden):
            yield f"no hidden case judges the part '{part.name}'"
            return

    stub = Work({"stub.py": for_notebook(stub_code(exercise)).encode()})
    verdict = best_answer(key, stub.answers(key.function), lambda job: list(run(job)))
    if verdict.status != "missing":
        yield f"the stub is '{verdict.status}', not 'missing'"
    if (verdict := _try(exercise.solution, key)).status != "passed":
        yield f"the solution does not pass: {verdict.observed} {verdict.advice}"
    if any("NaN" in json.dumps(case.accepted[0]["value"]) for case in key.cases):
        yield "the solution returns NaN"
    example = key.cases[0].accepted[0]
    if judge(key.public(), [example] * len(exercise.public)).share:
        yield "the example's result, hard-coded, earns marks in the self-check"

    for seen_by, view in [("the self-check", key.public()), ("the grader", key)]:
        for mistake in view.mistakes:
            verdict = judge(view, mistake.outcomes)
            if verdict.advice != mistake.advice:
                instead = verdict.cause or verdict.advice or "right"
                yield f"{seen_by} takes the mistake '{mistake.name}' for '{instead}'"


def _try(function: Function, key: Key) -> Verdict:
    return judge(key, list(observe(function, key.trial)))
