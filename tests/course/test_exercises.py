"""Every item of every assignment is sound, passes right answers and explains wrong ones.

`answers/<assignment>/<item>.py` holds synthetic, model-written answers. Functions named `right_*`
must pass. A function named `wrong_*` must fail with the cause that its docstring names.
"""

import runpy
from functools import cache
from pathlib import Path

import pytest

from autograder.authoring.vet import vet
from autograder.judging.judge import judge
from autograder.running.observe import observe
from mlelab.course import SHIPPED, Course

COURSE = Course(SHIPPED)
ANSWERS = Path(__file__).parent / "answers"
EXERCISES = {(a, e.name): e for a in COURSE.names for e in COURSE.assignment(a).exercises}


@cache
def keys(assignment):
    return {key.name: key for key in COURSE.key(assignment).items}


@cache
def answers(assignment, item):
    path = ANSWERS / assignment / f"{item.replace(':', '-')}.py"
    return runpy.run_path(str(path)) if path.exists() else {}


def named(prefix):
    return [
        (*item, name) for item in EXERCISES for name in answers(*item) if name.startswith(prefix)
    ]


def verdicts(assignment, item, name):
    """As the self-check sees it, and as the grader does."""
    key = keys(assignment)[item]
    outcomes = list(observe(answers(assignment, item)[name], key.trial))
    public = key.public()
    return judge(public, outcomes[: len(public.cases)]), judge(key, outcomes)


@pytest.mark.parametrize(("assignment", "item"), EXERCISES)
def test_stub_fails_solution_passes_and_mistakes_are_told_apart(assignment, item):
    assert list(vet(EXERCISES[assignment, item], keys(assignment)[item])) == []


@pytest.mark.parametrize(("assignment", "item"), EXERCISES)
def test_there_are_three_right_answers_to_try(assignment, item):
    assert sum(name.startswith("right_") for name in answers(assignment, item)) >= 3


@pytest.mark.parametrize(("assignment", "item", "name"), named("right_"))
def test_right_answer_passes(assignment, item, name):
    for verdict in verdicts(assignment, item, name):
        assert verdict.status == "passed", verdict.feedback()


@pytest.mark.parametrize(("assignment", "item", "name"), named("wrong_"))
def test_wrong_answer_gets_its_cause(assignment, item, name):
    for verdict in verdicts(assignment, item, name):
        assert verdict.share < 1
        assert verdict.cause == answers(assignment, item)[name].__doc__, verdict.feedback()
