"""What grading found in one student's files. It holds no points, so reweighting keeps it valid."""

from dataclasses import dataclass, field

from autograder.judging.key import AssignmentKey
from autograder.judging.marker import Marker
from autograder.judging.verdict import Verdict


@dataclass
class Findings:
    stamp: str = ""  # of all that it depends on; empty if some of it must be tried again
    own: dict[str, Verdict] = field(default_factory=dict)  # each item, judged by itself
    item_stamps: dict[str, str] = field(default_factory=dict)  # for verdicts that may be reused
    faults: dict[str, str] = field(default_factory=dict)  # why the grader failed on an item
    written: dict[str, list[tuple[str, str]]] = field(default_factory=dict)  # origin and text
    unread: list[str] = field(default_factory=list)  # files that could not be used, and why
    syntax_errors: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)

    def verdicts(self, key: AssignmentKey) -> dict[str, Verdict]:
        """The verdicts to show. An item that met a fault has none, and is blamed for nothing."""
        marker = Marker(key, lambda item: self.own.get(item.name, Verdict("passed")))
        return {item.name: marker.mark(item) for item in key.items if item.name in self.own}
