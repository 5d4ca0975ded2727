"""Run the solutions and known mistakes once, and keep their results as keys."""

import inspect
from dataclasses import replace

from autograder.authoring.assignment import Assignment
from autograder.authoring.exercise import Exercise, Function
from autograder.errors import UserError
from autograder.judging.key import AssignmentKey, Case, Key, Mistake
from autograder.judging.plots import PeakPlot
from autograder.running.observe import observe
from autograder.running.outcome import Outcome, Panel


def record_assignment(assignment: Assignment) -> AssignmentKey:
    keys = tuple(record(exercise) for exercise in assignment.exercises)
    return AssignmentKey(assignment.name, assignment.title, keys, tuple(assignment.questions))


def record(exercise: Exercise) -> Key:
    sources = [*exercise.public, *exercise.hidden]
    blank = Key(
        name=exercise.name,
        number=exercise.number,
        title=exercise.title,
        points=exercise.points,
        extra_credit=exercise.extra_credit,
        function=exercise.function,
        parameters=tuple(inspect.signature(exercise.solution).parameters),
        seconds=exercise.seconds,
        hints=tuple(exercise.hints),
        parts=tuple(exercise.parts),
        cases=tuple(Case(source, False, (), None) for source in sources),
        mistakes=(),
    )

    def run(function: Function, label: str, plots: bool = False) -> list[Outcome]:
        outcomes = list(observe(function, blank.trial))
        for source, outcome in zip(sources, outcomes, strict=False):
            if failure := outcome["failure"]:
                call, error = source.splitlines()[-1], f"{failure['kind']}: {failure['message']}"
                raise UserError(f"{exercise.name}: {label} fails on {call} with {error}")
        # The names of a solution's helpers are part of its code.
        return [
            o | {"uses": [], "panels": _rounded(o["panels"] if plots else [])} for o in outcomes
        ]

    right = [run(f, "the solution", True) for f in [exercise.solution, *exercise.alternatives]]
    slack = run(exercise.slack, "slack") if exercise.slack else None
    cases = tuple(
        Case(
            source,
            hidden=index >= len(exercise.public),
            accepted=tuple(outcomes[index] for outcomes in right),
            slack=slack[index]["value"] if slack else None,
        )
        for index, source in enumerate(sources)
    )
    by_plot = any(isinstance(part, PeakPlot) for part in exercise.parts)
    mistakes = tuple(
        Mistake(name, advice, started, tuple(run(function, f"the mistake '{name}'", by_plot)))
        for name, advice, started, function in exercise.mistakes
    )
    return replace(blank, cases=cases, mistakes=mistakes)


def _rounded(panels: list[Panel]) -> list[Panel]:
    """Plots are judged by eye, so six digits lose nothing, and they halve a key."""
    for mark in (mark for panel in panels for mark in panel["marks"]):
        mark["x"], mark["y"] = ([float(f"{v:.6g}") for v in vs] for vs in (mark["x"], mark["y"]))
    return panels
