"""Turn what a child sent, none of which can be trusted, into outcomes that are safe to judge."""

import math
from typing import Any

import msgspec

from autograder.running.outcome import TIMEOUT, Mark, Outcome, failed
from autograder.sandbox import Reply

# Kinds of failure, by how the run ended. `judging/causes/exceptions.py` has the advice for each.
KINDS = {
    "cpu": TIMEOUT,
    "wall": TIMEOUT,
    "memory": "MemoryError",
    "scratch": "too many files",
    "reply": "unusable result",
    "exited": "SystemExit",
    "crashed": "crash",
}
LONGEST_TEXT, MOST_FRAMES, MOST_USES = 500, 3, 1000


def outcomes_in(reply: Reply, cases: int) -> list[Outcome]:
    """One outcome a case, or fewer if the last is a failure."""
    try:
        outcomes = [_vetted(o) for o in msgspec.convert(reply.messages, list[Outcome])]
        if reply.ended != "finished":
            return [*outcomes[: cases - 1], failed(KINDS[reply.ended], f"the code {reply.detail}")]
        if len(outcomes) == cases or (0 < len(outcomes) < cases and outcomes[-1]["failure"]):
            return outcomes
    except (msgspec.ValidationError, ValueError):
        pass
    return [failed(KINDS["reply"], "the code sent something that is not a function's result")]


def _vetted(outcome: Outcome) -> Outcome:
    marks = (mark for panel in outcome["panels"] for mark in panel["marks"])
    if not (_is_plain(outcome["value"]) and all(map(_is_drawable, marks))):
        raise ValueError("no function's result is recorded like this")
    for panel in outcome["panels"]:
        panel["xlabel"], panel["ylabel"] = _clip(panel["xlabel"]), _clip(panel["ylabel"])
    if failure := outcome["failure"]:
        failure["kind"], failure["message"] = _clip(failure["kind"]), _clip(failure["message"])
        failure["frames"] = list(map(_clip, failure["frames"][-MOST_FRAMES:]))
    outcome["uses"] = list(map(_clip, outcome["uses"][:MOST_USES]))
    return outcome


def _is_plain(value: Any) -> bool:
    if isinstance(value, list | dict):
        entries = value.values() if isinstance(value, dict) else value
        return all(type(entry) is float or _is_plain(entry) for entry in entries)
    return value is None or isinstance(value, float | str)


def _is_drawable(mark: Mark) -> bool:
    return 0 < len(mark["x"]) == len(mark["y"]) and all(map(math.isfinite, mark["x"] + mark["y"]))


def _clip(text: str) -> str:
    return text[:LONGEST_TEXT]
