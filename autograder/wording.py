"""Phrases that several packages use."""

from collections.abc import Iterable


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'s' * (number != 1)}"


def no_such_assignment(name: str, choices: Iterable[str]) -> str:
    return f"There is no assignment '{name}'. Choose {', '.join(choices)}."
