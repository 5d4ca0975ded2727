"""Run a function on each case and note what it returned, drew, printed or raised."""

import inspect
import io
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import PurePath
from types import CodeType, FunctionType
from typing import Any, TypedDict

from autograder.reading import STUDENT_PREFIX
from autograder.running.case import accepting, evaluate
from autograder.running.chance import repeatable
from autograder.running.outcome import NOT_STARTED, TIMEOUT, Outcome, Panel, failed
from autograder.running.plain import plain
from autograder.stopwatch import OutOfTime, cpu_limit


class Trial(TypedDict):
    """The calls to make. It holds no answers, so it is safe beside a student's code."""

    function: str
    parameters: list[str]
    cases: list[str]
    seconds: float  # of CPU time for each case
    plots: bool


def observe(function: Callable[..., Any], trial: Trial) -> Iterator[Outcome]:
    """One outcome a case, ending early after a timeout."""
    uses = sorted(_functions_used(function) - {trial["function"]})
    for source in trial["cases"]:
        output = _Output()
        try:
            with _undisturbed(output, trial["plots"]) as panels, cpu_limit(trial["seconds"]):
                adapted = accepting(function, trial["parameters"])
                value = plain(evaluate(source, trial["function"], adapted))
        except KeyboardInterrupt:
            raise
        except OutOfTime as stop:
            message = f"it was stopped after {trial['seconds']:g} s of computing"
            yield failed(TIMEOUT, message, _own_frames(stop, function)) | {"uses": uses}
            return
        except BaseException as error:
            yield describe(error, function) | {"uses": uses}
        else:
            yield Outcome(value=value, panels=panels, printed=output.used, failure=None, uses=uses)


def describe(error: BaseException, function: Callable[..., Any] | None = None) -> Outcome:
    """The outcome of a call that raised."""
    frames = _own_frames(error, function)
    if isinstance(error, NotImplementedError) and frames and "NotImplemented" in frames[-1]:
        return failed(NOT_STARTED, traceback.extract_tb(error.__traceback__)[-1].name)
    # Libraries raise private subclasses, such as NumPy's _ArrayMemoryError.
    kind = next(cls.__name__ for cls in type(error).__mro__ if cls.__name__[0] != "_")
    return failed(kind, str(error)[:500], frames)


class _Output(io.TextIOBase):
    """Discards text, and remembers that there was some."""

    used = False
    encoding = "utf-8"

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


@contextmanager
def _undisturbed(output: Any, plots: bool) -> Iterator[list[Panel]]:
    """Keep a call quiet and repeatable, and leave the student's notebook as it was."""
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(output))
        stack.enter_context(redirect_stderr(_Output()))
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        stack.enter_context(repeatable())
        if plots or "matplotlib.pyplot" in sys.modules:
            from autograder.running.figures import recording  # Matplotlib is slow to import

            yield stack.enter_context(recording())
        else:
            yield []


def _own_frames(error: BaseException, function: Callable[..., Any] | None) -> list[str]:
    home = getattr(inspect.unwrap(function), "__globals__", None) if function else None
    own = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is home or frame.f_code.co_filename.startswith(STUDENT_PREFIX)
    ]
    return [
        f"{_place(frame.filename)}line {frame.lineno}, in {frame.name}: {frame.line}"[:300]
        for frame in traceback.StackSummary.extract(iter(own[-3:]))
    ]


def _place(filename: str) -> str:
    if filename.startswith(STUDENT_PREFIX):
        return filename.removeprefix(STUDENT_PREFIX) + ", "
    path = PurePath(filename)  # a notebook's cells have numbered temporary files
    return f"{path.name}, " if path.stem.isidentifier() else ""


def _functions_used(function: Callable[..., Any]) -> set[str]:
    start = inspect.unwrap(function)
    home = getattr(start, "__globals__", {})
    found: set[str] = set()
    pending: list[CodeType] = [start.__code__] if isinstance(start, FunctionType) else []
    while pending:
        code = pending.pop()
        pending += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        for name in set(code.co_names) - found:
            if isinstance(used := home.get(name), FunctionType):
                found.add(name)
                if used.__globals__ is home:
                    pending.append(used.__code__)
    return found
