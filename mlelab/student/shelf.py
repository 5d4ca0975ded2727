"""Find the public keys: in a workspace, or else recorded from the course's solutions."""

import difflib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from autograder.errors import UserError
from autograder.judging.key import AssignmentKey, Key
from autograder.wording import no_such_assignment

KEYS, INDEX, FORMAT = "keys", "index.json", 1


@dataclass(frozen=True)
class Shelf:
    names: dict[str, list[str]]  # each assignment's functions and questions
    key: Callable[[str], AssignmentKey]

    def assignment(self, name: str) -> AssignmentKey:
        if name not in self.names:
            raise UserError(no_such_assignment(name, self.names))
        return self.key(name)

    def item(self, name: str) -> tuple[AssignmentKey, Key]:
        for assignment, names in self.names.items():
            if name.partition(":")[0] in names:
                for key in self.key(assignment).items:
                    if key.name == name:
                        return self.key(assignment), key
                if name in self.key(assignment).names:
                    raise UserError(f"{name} is a written question, which a person marks.")
        known = [other for names in self.names.values() for other in names if other != name]
        close = difflib.get_close_matches(name, known, n=1)
        guess = f" Did you mean {close[0]}?" if close else ""
        raise UserError(f"There is no exercise called {name}.{guess}")


def find_shelf(near: Path) -> Shelf:
    around = [folder / "mlelab" / KEYS for folder in (near.resolve(), *near.resolve().parents)]
    places: list[Traversable] = [*around, files("mlelab") / KEYS]
    for place in places:
        if (place / INDEX).is_file():
            return _in_workspace(place)
    from mlelab.course import Course  # the kit has no course

    course = Course.find()
    names = {name: course.item_names(name) for name in course.names}
    return Shelf(names, cache(lambda name: course.key(name).public()))


def _in_workspace(place: Traversable) -> Shelf:
    index = json.loads((place / INDEX).read_bytes())
    if index["format"] != FORMAT:
        raise UserError(
            "This workspace has its own version of mlelab. Run `python -m mlelab` in it."
        )
    load = cache(lambda name: AssignmentKey.loads((place / f"{name}.json").read_bytes()))
    return Shelf(index["names"], load)
