"""What the grader asks of a sandbox, and what it gets back."""

from dataclasses import dataclass
from typing import Any, Literal

MB = 2**20

Isolation = Literal["confined", "user", "none"]
Ended = Literal["finished", "cpu", "wall", "memory", "scratch", "reply", "exited", "crashed"]
Ending = tuple[Ended, str]


class SandboxFault(Exception):
    """The grader's own failure, never the student's."""


@dataclass(frozen=True)
class Limits:
    """What one run may use. Memory and scratch are on top of what the run starts with."""

    cpu_seconds: float
    memory_mb: int = 1024
    scratch_mb: int = 64
    reply_mb: int = 8

    @property
    def out_of_cpu(self) -> Ending:
        return "cpu", f"used more than {self.cpu_seconds:g} s of processor time"


@dataclass(frozen=True)
class Reply:
    """The messages that arrived whole, and how the run ended. All of it is untrusted.

    `detail` completes the sentence "The code ...", and is empty for a finished run.
    """

    messages: list[Any]
    ended: Ended
    detail: str


@dataclass(frozen=True)
class Setup:
    """All that a server is told. It is the same for every run."""

    entry: str
    preload: list[str]
    secrets: list[str]
    isolation: Isolation
    folder: str  # private to one sandbox; holds the scratch folder of the current run
