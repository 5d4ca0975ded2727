"""`check`, `hint`, `progress` and `handin`, for use in a notebook or at Python's prompt."""

import inspect
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.judging.judge import judge
from autograder.judging.key import Key
from autograder.judging.marker import Marker
from autograder.judging.verdict import Verdict
from autograder.running.observe import observe
from mlelab.student.hints import hint_text
from mlelab.student.packing import pack
from mlelab.student.report import Report
from mlelab.student.saved import Saved
from mlelab.student.shelf import find_shelf

Target = str | Callable[..., Any]
HINT = 'hint("{}")'

_shelf = cache(find_shelf)
_hints_given: Counter[str] = Counter()


def check(exercise: Target) -> Report | None:
    """Check one exercise, given its name or your function. The result is true if it passes.

    If you have not started it here, the stub file in this folder is checked, as last saved.
    """
    namespace = dict(sys._getframe(1).f_globals)
    with _kindly():
        assignment, key = _shelf(Path.cwd()).item(_name(exercise, namespace))
        if callable(exercise):
            namespace[key.function] = exercise
        report = Report("", [(key, Marker(assignment, _Live(namespace).attempt).mark(key))])
        _show(report.details(HINT), report.details_html(HINT))
        return report
    return None


def progress(assignment: str = "") -> None:
    """Show where each exercise stands. Save first: written answers are read from disk."""
    live = _Live(sys._getframe(1).f_globals)
    with _kindly():
        shelf = _shelf(Path.cwd())
        defined = [name for name, items in shelf.names.items() if live.namespace.keys() & items]
        for name in [assignment] if assignment else defined or live.saved.assignments():
            key = shelf.assignment(name)
            marker = Marker(key, live.attempt)
            results = [(item, marker.mark(item)) for item in key.items]
            written = [(q, live.saved.is_answered(q)) for q in key.questions]
            report = Report(key.title, results, written)
            _show(report.table(), report.table_html())


def hint(exercise: Target) -> None:
    """Show the next hint for an exercise."""
    with _kindly():
        _, key = _shelf(Path.cwd()).item(_name(exercise, sys._getframe(1).f_globals))
        number = _hints_given[key.name] % max(len(key.hints), 1) + 1
        _hints_given[key.name] += 1
        print(hint_text(key, number, "Run this again for the next."))


def handin() -> None:
    """Check the work saved in this folder, and pack it into one file to hand in."""
    with _kindly():
        print(pack(Path.cwd()))


class _Live:
    """The student's functions as they stand in a running session."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.saved = Saved(Path.cwd())

    def attempt(self, key: Key) -> Verdict:
        function = self.namespace.get(key.function)
        if script := self._imported_from(function):
            return Saved(script).attempt(key)  # the file may have changed since the import
        verdict = Verdict("missing", advice=f"Run the cell that defines {key.function} first.")
        if callable(function):
            verdict = judge(key, list(observe(function, key.trial)))
        if verdict.status != "missing":
            return verdict
        for script in Path.cwd().glob(f"{key.function}*.py"):
            if (in_file := Saved(script).attempt(key)).status != "missing":
                return in_file
        return verdict

    def _imported_from(self, function: Any) -> Path | None:
        if not inspect.isfunction(function):
            return None
        home = inspect.unwrap(function).__globals__
        path = Path(home.get("__file__", ""))
        is_module = getattr(sys.modules.get(home.get("__name__", "")), "__dict__", None) is home
        is_elsewhere = is_module and home["__name__"] != self.namespace.get("__name__")
        return path if is_elsewhere and path.is_file() and path.stem == function.__name__ else None


def _name(exercise: Target, namespace: dict[str, Any]) -> str:
    if isinstance(exercise, str):
        return exercise
    if not callable(exercise):
        raise UserError('Give the exercise\'s name, as in check("its_name"), not its result.')
    name = getattr(exercise, "__name__", "<lambda>")
    aliases = (alias for alias, value in namespace.items() if value is exercise)
    return next(aliases, name) if name == "<lambda>" else name


@contextmanager
def _kindly() -> Iterator[None]:
    """A message instead of a traceback."""
    try:
        yield
    except UserError as error:
        print(error)
    except KeyboardInterrupt:
        print("Stopped. If it seemed to run for ever, look for a loop that never ends.")


def _show(text: str, html: str) -> None:
    if "ipykernel" in sys.modules:
        from IPython.display import display

        display({"text/plain": text, "text/html": html}, raw=True)
    else:
        print(text)
