"""Keys: all that judging needs, as data. They hold recorded results and never code."""

import json
import re
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from autograder.judging.layouts import Grid, Rows, Values
from autograder.judging.parts import Band, Match, Part
from autograder.judging.plots import FitPlot, PeakPlot
from autograder.running.observe import Trial
from autograder.running.outcome import Outcome


class Numbered:
    """What exercises, their keys and written questions have in common."""

    name: str
    number: str  # such as "4.1"; may be empty
    title: str

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip()

    @property
    def position(self) -> tuple[bool, tuple[int, ...], str]:
        """Sorts 4.9 before 4.10, and unnumbered items last."""
        return not self.number, tuple(map(int, re.findall(r"\d+", self.number))), self.name


@dataclass(frozen=True)
class Case:
    source: str
    hidden: bool
    accepted: tuple[Outcome, ...]  # the solution's, then those of other right answers
    slack: Any  # extra tolerance, laid out like the answer; or None


@dataclass(frozen=True)
class Mistake:
    name: str
    advice: str
    started: bool  # False when this result just means that the item was not attempted
    outcomes: tuple[Outcome, ...]  # one a case


@dataclass(frozen=True)
class Key(Numbered):
    """For one automatically judged item."""

    name: str
    number: str
    title: str
    points: float
    extra_credit: bool
    function: str
    parameters: tuple[str, ...]
    seconds: float
    hints: tuple[str, ...]
    parts: tuple[Part, ...]
    cases: tuple[Case, ...]  # public ones first
    mistakes: tuple[Mistake, ...]

    @property
    def trial(self) -> Trial:
        return Trial(
            function=self.function,
            parameters=list(self.parameters),
            cases=[case.source for case in self.cases],
            seconds=self.seconds,
            plots=any(part.draws for part in self.parts),
        )

    def public(self) -> Self:
        cases = tuple(case for case in self.cases if not case.hidden)
        mistakes = tuple(replace(m, outcomes=m.outcomes[: len(cases)]) for m in self.mistakes)
        return replace(self, cases=cases, mistakes=mistakes)


@dataclass(frozen=True)
class Criterion:
    points: float
    text: str


@dataclass(frozen=True)
class Question(Numbered):
    """A written question, marked by a person. Its texts are Markdown."""

    name: str
    number: str
    title: str
    points: float
    text: str
    model_answer: str = ""
    rubric: tuple[Criterion, ...] = ()

    @property
    def rubric_text(self) -> str:
        return "\n".join(f"- ({line.points:g}) {line.text}" for line in self.rubric)

    def public(self) -> Self:
        return replace(self, model_answer="", rubric=())


@dataclass(frozen=True)
class AssignmentKey:
    name: str
    title: str
    items: tuple[Key, ...]
    questions: tuple[Question, ...]

    @property
    def names(self) -> list[str]:
        return [key.name for key in self.items] + [question.name for question in self.questions]

    def public(self) -> Self:
        """What students may hold: no hidden cases, model answers or rubrics."""
        return replace(
            self,
            items=tuple(key.public() for key in self.items),
            questions=tuple(question.public() for question in self.questions),
        )

    def dumps(self) -> str:
        return json.dumps(self, default=_tagged, separators=(",", ":"))

    @staticmethod
    def loads(text: str | bytes) -> "AssignmentKey":
        return json.loads(text, object_hook=_untagged)


_TAG = "__class__"
_CLASSES: dict[str, Any] = {
    cls.__name__: cls
    for cls in (AssignmentKey, Key, Case, Mistake, Question, Criterion)
    + (Match, Band, FitPlot, PeakPlot, Values, Rows, Grid)
}


def _tagged(record: Any) -> dict[str, Any]:
    entries = {field.name: getattr(record, field.name) for field in fields(record)}
    return {_TAG: type(record).__name__, **entries}


def _untagged(entries: dict[str, Any]) -> Any:
    if _TAG not in entries:
        return entries
    cls = _CLASSES[entries.pop(_TAG)]
    return cls(
        **{k: tuple(v) if isinstance(v, list) and k != "slack" else v for k, v in entries.items()}
    )
