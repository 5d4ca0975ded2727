"""`course.toml`: points, dropped items and limits."""

import math
import tomllib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from autograder.errors import UserError
from autograder.judging.key import Question

FORMAT = 1
LIMITS = {"time_factor": 1, "memory_mb": 1024, "scratch_mb": 64}
Item = TypeVar("Item")


@dataclass(frozen=True)
class Settings:
    time_factor: float
    memory_mb: int
    scratch_mb: int
    drop: dict[str, list[str]] = field(default_factory=dict)
    points: dict[str, dict[str, float]] = field(default_factory=dict)

    def vet_names(self, assignment: str, items: Collection[str]) -> None:
        named = [*self.drop.get(assignment, []), *self.points.get(assignment, {})]
        _known(named, items, f"an item of {assignment}")

    def apply(self, assignment: str, items: Iterable[Item]) -> tuple[Item, ...]:
        """Exercises, keys or questions, less the dropped ones and with this course's figures."""
        adjusted: Iterable[Any] = items
        return tuple(
            self._adjusted(item, self.points.get(assignment, {}).get(item.name, item.points))
            for item in adjusted
            if item.name not in self.drop.get(assignment, [])
        )

    def _adjusted(self, item: Any, points: float) -> Any:
        if not isinstance(item, Question):
            return replace(item, points=points, seconds=item.seconds * self.time_factor)
        scale = points / item.points if item.points else 0
        rubric = tuple(replace(line, points=round(line.points * scale, 4)) for line in item.rubric)
        return replace(item, points=points, rubric=rubric)


def read_settings(path: Path, assignments: Collection[str]) -> Settings:
    try:
        table = tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        raise UserError(f"{path} cannot be read as UTF-8 TOML: {error}") from error
    if table.pop("format", FORMAT) != FORMAT:
        raise UserError(f"{path} is in a format that this version of mlelab does not know.")
    _known(table, ["limits", *assignments], "a section")
    limits = _section(table.pop("limits", {}), "limits")
    _known(limits, LIMITS, "a limit")
    limits = {name: _number(value, name, 1e-3) for name, value in (LIMITS | limits).items()}
    settings = Settings(limits["time_factor"], int(limits["memory_mb"]), int(limits["scratch_mb"]))
    for name, section in table.items():
        _known(_section(section, name), ["drop", "points"], f"a setting of [{name}]")
        drop = section.get("drop", [])
        settings.drop[name] = list(map(str, drop if isinstance(drop, list) else [drop]))
        points = _section(section.get("points", {}), f"{name}.points")
        settings.points[name] = {item: _number(value, item, 0) for item, value in points.items()}
    return settings


def _known(names: Iterable[str], choices: Collection[str], kind: str) -> None:
    for name in names:
        if name not in choices:
            raise UserError(f"course.toml: '{name}' is not {kind}. Use {', '.join(choices)}.")


def _section(value: Any, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UserError(f"course.toml: {name} must be a section, headed [{name}].")
    return value


def _number(value: Any, name: str, least: float) -> float:
    if type(value) not in (int, float) or not least <= value < math.inf:
        kind = "a positive number" if least else "0 or more"
        raise UserError(f"course.toml: {name} must be {kind}, without quotes, not {value!r}.")
    return value
