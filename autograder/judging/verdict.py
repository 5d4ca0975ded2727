"""What the core decides about one item. Everything else only presents it."""

from dataclasses import dataclass, field
from typing import Literal

from autograder.running.outcome import Panel

Status = Literal["passed", "partial", "wrong", "missing", "error", "timeout"]


@dataclass(frozen=True)
class Verdict:
    status: Status
    share: float = 0  # of the item's points
    parts: dict[str, bool] = field(default_factory=dict)
    cause: str = ""  # a short name, the same for all who made this mistake
    advice: str = ""
    call: str = ""  # the first case that failed
    observed: str = ""  # what that call did
    hidden: bool = False  # whether that case is a hidden one
    uses: list[str] = field(default_factory=list)  # the student's other functions
    panels: list[Panel] = field(default_factory=list)  # their plot for the first case
    origin: str = ""  # the file that the answer came from
    code: str = ""
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)  # for the instructor

    @property
    def breakdown(self) -> str:
        states = (f"{name}: {'right' if ok else 'not yet'}" for name, ok in self.parts.items())
        return "; ".join(states) if self.status == "partial" else ""

    def feedback(self, reveal_hidden: bool = True) -> str:
        """Plain text: the parts, a call to paste, what it did, and why."""
        lines = [self.breakdown]
        if self.hidden and not reveal_hidden:
            lines.append("The public cases pass, but a hidden case fails.")
        else:
            lines += [self.call, self.observed, self.advice]
        return "\n".join(filter(None, [*lines, *self.notes]))
