"""Put points on findings: one student's record in results.json (see docs/results.md)."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from autograder.batch.findings import Findings
from autograder.batch.text import short_line
from autograder.digest import digest
from autograder.judging.key import AssignmentKey, Key, Question
from autograder.judging.verdict import Verdict

Record = dict[str, Any]
PENDING = "pending"
NOT_GRADED = "The grader failed here, which is not your fault. This has not been marked yet."


class Student(NamedTuple):
    id: str
    name: str
    entries: Sequence[str] = ()  # their files, as the LMS named them
    flags: Sequence[str] = ()


def record(student: Student, findings: Findings, key: AssignmentKey) -> Record:
    verdicts = findings.verdicts(key)
    flags = [*student.flags, *findings.flags]
    flags += [flag for verdict in verdicts.values() for flag in verdict.flags]
    flags += [
        f"{name} has {len(answers)} different answers; all are kept"
        for name, answers in findings.written.items()
        if len(answers) > 1
    ]
    flags += [f"grader fault: {fault}" for fault in findings.faults.values()]
    items = {item.name: _item(item, verdicts.get(item.name)) for item in key.items}
    written = {q.name: _written(q, findings.written.get(q.name)) for q in key.questions}
    return {
        "id": student.id,
        "name": student.name,
        **totals(items, written),
        "flags": list(dict.fromkeys(map(short_line, flags))),
        "entries": list(student.entries),
        "unread": findings.unread,
        "items": items,
        "written": written,
    }


def all_marks(student: Record) -> dict[str, Record]:
    return student["items"] | student["written"]


def totals(items: dict[str, Record], written: dict[str, Record]) -> Record:
    """After a fault of the grader there is no total, so that none can pass for a low mark."""
    marks = [*items.values(), *written.values()]
    has_fault = any(item["score"] is None for item in items.values())
    return {
        "score": None if has_fault else tidy(sum(mark["score"] or 0 for mark in marks)),
        "max_score": tidy(sum(m["max_score"] for m in marks if not m.get("extra_credit"))),
        "pending": tidy(sum(mark["max_score"] for mark in marks if mark["score"] is None)),
    }


def _item(key: Key, verdict: Verdict | None) -> Record:
    return {
        "status": verdict.status if verdict else PENDING,
        "score": tidy(key.points * verdict.share) if verdict else None,
        "max_score": tidy(key.points),
        "extra_credit": key.extra_credit,
        "cause": verdict.cause if verdict else "",
        "parts": verdict.parts if verdict else {},
        "feedback": verdict.feedback() if verdict else NOT_GRADED,
        "advice": verdict.advice if verdict else "",
        "version": _version(verdict.code) if verdict else "",
    }


def _written(question: Question, answers: list[tuple[str, str]] | None) -> Record:
    """`answers` is None if the grader failed to read the files."""
    found = answers or []
    texts = [f"[{origin}]\n\n{text}" if len(found) > 1 else text for origin, text in found]
    return {
        "status": "missing" if answers == [] else PENDING,
        "score": 0 if answers == [] else None,
        "max_score": tidy(question.points),
        "text": "\n\n".join(texts),
        "version": "" if answers is None else _version(*(text for _, text in found)),
    }


def _version(*texts: str) -> str:
    """Tells whether work has changed since a person marked it. Spacing is no change."""
    return f"v{digest(sorted(text.split() for text in texts))[:10]}"


def tidy(points: float) -> float:
    points = round(points, 4)
    return int(points) if points == int(points) else points
