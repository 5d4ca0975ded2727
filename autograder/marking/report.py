"""The figures of the class report."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import mean, median

from autograder.batch.records import Record
from autograder.judging.key import AssignmentKey

MOST_BARS = 25
FAILED = ("partial", "wrong", "error", "timeout")


def class_figures(students: Sequence[Record], key: AssignmentKey) -> Record:
    scores = [student["score"] for student in students if student["score"] is not None]
    return {
        "size": len(students),
        "max_score": students[0]["max_score"],
        "unfinished": sum(bool(student["pending"]) for student in students),
        "scores": scores,
        "median": median(scores) if scores else None,
        "bars": _bars(scores, students[0]["max_score"]),
        "exercises": [(i, _tally([s["items"][i.name] for s in students])) for i in key.items],
        "questions": [(q, _tally([s["written"][q.name] for s in students])) for q in key.questions],
        "causes": _causes(students, key),
    }


def _bars(scores: list[float], max_score: float) -> list[tuple[int, int]]:
    """Each bar's lowest score, and how many students it holds."""
    top = max([max_score, *scores])
    width = math.ceil((int(top) + 1) / MOST_BARS)
    counts = Counter(int(score // width) for score in scores)
    return [(bar * width, counts[bar]) for bar in range(int(top // width) + 1)]


def _tally(marks: list[Record]) -> Record:
    scores = [mark["score"] for mark in marks if mark["status"] not in ("pending", "missing")]
    return {
        "count": Counter(mark["status"] for mark in marks),
        "mean": mean(scores) if scores else None,
    }


def _causes(students: Sequence[Record], key: AssignmentKey) -> list[Record]:
    """Commonest first. A student who makes one mistake in two exercises counts once for it."""
    made = defaultdict(list)
    for item in key.items:
        for student in students:
            if (mark := student["items"][item.name])["status"] in FAILED:
                made[mark["cause"]].append((student["name"], student["id"], item, mark["advice"]))
    causes = [
        {
            "name": cause,
            "students": [name for name, _ in dict.fromkeys(case[:2] for case in cases)],
            "where": [
                (item, len(advice), Counter(advice).most_common(1)[0][0])
                for item in key.items
                if (advice := [case[3] for case in cases if case[2] is item])
            ],
        }
        for cause, cases in made.items()
    ]
    return sorted(causes, key=lambda cause: (not cause["name"], -len(cause["students"])))
