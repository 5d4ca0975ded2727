"""The lines that a child sends, and a reader that trusts none of them.

The first line is READY, sent before any untrusted code runs, or else the reason why the child
could not start. Then comes a line of JSON per message, and last END with how the run ended.
"""

import json
import signal
from typing import Any

from autograder.sandbox.terms import MB, Ending, Limits, Reply, SandboxFault

READY = b"ready"
END = b"!"
MAX_DEPTH = 100
MAX_MESSAGES = 100_000
MAX_DETAIL = 500
_SELF_REPORTED = ("finished", "cpu", "memory", "scratch", "reply", "exited", "crashed")


def encode(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


class Receiver:
    """Collects one child's messages. `ending` is set once nothing more should be read."""

    def __init__(self, limits: Limits) -> None:
        self.ready = False
        self.ending: Ending | None = None
        self._limits = limits
        self._messages: list[Any] = []
        self._unfinished = bytearray()
        self._room = limits.reply_mb * MB

    def feed(self, data: bytes) -> None:
        *line_ends, rest = data[: self._room].split(b"\n")
        for line_end in line_ends:
            self._take(bytes(self._unfinished + line_end))
            self._unfinished.clear()
            if self.ending:
                return
        self._unfinished += rest
        self._room -= len(data)
        if self._room < 0:
            self.ending = "reply", f"returned more than {self._limits.reply_mb} MB"

    def reply(self, ending: Ending) -> Reply:
        if not self.ready:
            raise SandboxFault(f"A grading process could not start: {ending[1]}")
        return Reply(self._messages, *ending)

    def _take(self, line: bytes) -> None:
        if not self.ready:
            self.ready = line == READY
            if not self.ready:
                self.ending = "crashed", line.decode(errors="replace")
            return
        try:
            if line.startswith(END):
                self.ending = _ending(_decode(line.removeprefix(END)))
            elif len(self._messages) < MAX_MESSAGES:
                self._messages.append(_decode(line))
            else:
                self.ending = "reply", f"sent more than {MAX_MESSAGES} messages"
        except (ValueError, RecursionError):
            self.ending = "reply", "returned something unreadable or too deeply nested"


def death(status: int) -> Ending:
    """The ending of a child that sent none, from its exit status (negative for a signal)."""
    if status < 0:
        return "crashed", f"crashed Python ({signal.strsignal(-status)})"
    if status > 255:  # how Windows reports a fault
        return "crashed", f"crashed Python (status {status:#x})"
    return "exited", f"stopped Python with exit status {status}"


def _ending(value: Any) -> Ending:
    match value:
        case [ended, str(detail)] if ended in _SELF_REPORTED:
            return ended, detail[:MAX_DETAIL]
    raise ValueError("not an ending")


def _decode(line: bytes) -> Any:
    value = json.loads(line.decode("ascii"))
    if line.count(b"[") + line.count(b"{") > MAX_DEPTH and _too_deep(value):
        raise ValueError("too deep")
    if b"\\ud" in line.lower():  # half a surrogate pair could not be written to a results file
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    return value


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            item
            for parent in level
            if isinstance(parent, list | dict)
            for item in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return any(isinstance(item, list | dict) for item in level)
