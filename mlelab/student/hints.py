"""Hints, one at a time."""

from autograder.errors import UserError
from autograder.judging.key import Key


def hint_text(key: Key, number: int, how_to_get_next: str) -> str:
    if not 1 <= number <= len(key.hints):
        raise UserError(f"{key.name} has {len(key.hints)} hints, numbered from 1.")
    more = f"\n{how_to_get_next}" if number < len(key.hints) else ""
    return f"Hint {number} of {len(key.hints)}: {key.hints[number - 1]}{more}"
