"""Gather a folder of solutions, checks and written questions into an assignment."""

import hashlib
import importlib
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from autograder.authoring.exercise import Exercise
from autograder.authoring.statement import Statement, read_question
from autograder.errors import UserError
from autograder.judging.key import Question

Item = Exercise | Question


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    introduction: str  # Markdown
    items: tuple[Item, ...]  # in the order of their numbers

    @property
    def exercises(self) -> list[Exercise]:
        return [item for item in self.items if isinstance(item, Exercise)]

    @property
    def questions(self) -> list[Question]:
        return [item for item in self.items if isinstance(item, Question)]

    def first_on(self, function: str) -> Exercise:
        """Where several items share a function, the one that introduces it."""
        return next(exercise for exercise in self.exercises if exercise.function == function)


def load_assignment(folder: Path) -> Assignment:
    """The title and introduction are the docstring of the folder's `__init__.py`."""
    package = _import(folder, "")
    _, title, introduction = Statement.parse(package.__doc__ or f"# {folder.name}", folder.name)
    items: list[Item] = [read_question(path) for path in sorted(folder.glob("*.md"))]
    for path in sorted(folder.glob("*_checks.py")):
        declared = vars(_import(folder, f".{path.stem}")).values()
        items += [item for item in declared if isinstance(item, Exercise)]
    unique = dict.fromkeys(items)  # checks may import one another
    ordered = sorted(unique, key=lambda item: item.position)
    return Assignment(folder.name, title, introduction, tuple(ordered))


def _import(folder: Path, module: str) -> ModuleType:
    # Each course gets a package of its own, so that two courses never share modules.
    root = str(folder.resolve().parent)
    package = f"course_{hashlib.sha256(root.encode()).hexdigest()[:12]}"
    if package not in sys.modules:
        sys.modules[package] = ModuleType(package)
        sys.modules[package].__path__ = [root]
    try:
        return importlib.import_module(f"{package}.{folder.name}{module}")
    except UserError:
        raise
    except Exception as error:
        own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(root)]
        place = f"{own[-1].filename}, line {own[-1].lineno}" if own else folder
        raise UserError(f"{place}: {type(error).__name__}: {error}") from error
