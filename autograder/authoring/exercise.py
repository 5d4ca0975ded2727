"""The declaration of an automatically judged item."""

import inspect
import sys
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

from autograder.authoring.statement import Statement
from autograder.judging.key import Numbered
from autograder.judging.parts import Match, Part

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)


class KnownMistake(NamedTuple):
    name: str
    advice: str
    started: bool
    function: Function


@dataclass(eq=False)
class Exercise(Numbered):
    """The statement is the docstring of the solution's file, unless `statement` gives one.

    A case is Python source that ends in an expression; `np` is NumPy. The first public case is
    the example that students see. `variant` names a second item on the same function.
    """

    solution: Function
    _: KW_ONLY
    points: float
    public: Sequence[str]
    hidden: Sequence[str]
    hints: Sequence[str]
    parts: Sequence[Part] = (Match(),)
    extra_credit: bool = False
    variant: str = ""
    statement: str = ""
    seconds: float = 15  # of CPU time for each case
    digits: int = 6  # significant digits of the example, few enough to hold on any machine
    slack: Function | None = None  # takes the solution's arguments; returns extra tolerance
    alternatives: list[Function] = field(default_factory=list)  # other results that are right
    mistakes: list[KnownMistake] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.public = [inspect.cleandoc(source) for source in self.public]
        self.hidden = [inspect.cleandoc(source) for source in self.hidden]
        self.function = self.solution.__name__
        self.name = f"{self.function}:{self.variant}" if self.variant else self.function
        self.module = sys.modules[self.solution.__module__]
        self.number, self.title, self.text = Statement.parse(
            self.statement or self.module.__doc__ or "", self.name
        )

    def mistake(self, advice: str, name: str = "", started: bool = True) -> Callable[[F], F]:
        """Register working wrong code. A student whose results all match it gets `advice`."""

        def register(function: F) -> F:
            label = name or function.__name__.replace("_", " ")
            self.mistakes.append(KnownMistake(label, advice, started, function))
            return function

        return register

    def slips(self, model: Function, **advice: str) -> None:
        """Register `model(..., slip=name)` as a mistake for each name, with its advice."""
        for slip, text in advice.items():
            self.mistake(text, slip.replace("_", " "))(partial(model, slip=slip))
