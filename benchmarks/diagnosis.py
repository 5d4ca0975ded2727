"""Judge a batch of labelled answers, and list what the feedback says beside each true cause.

Usage: python -m benchmarks.diagnosis BATCH.json
The batch is a list of {"item", "right", "what", "code"}. Its code runs unconfined.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import matplotlib

from autograder.judging.marker import best_answer
from autograder.reading import Work
from autograder.running.program import run
from mlelab.course import SHIPPED, Course


def main(batch: str) -> None:
    matplotlib.use("Agg")
    course = Course(SHIPPED)
    keys = {key.name: key for name in course.names for key in course.key(name).items}
    tally: Counter[str] = Counter()
    for number, entry in enumerate(json.loads(Path(batch).read_bytes())):
        key = keys[entry["item"]]
        answers = Work({"answer.py": entry["code"].encode()}).answers(key.function)
        verdict = best_answer(key, answers, lambda job: list(run(job)))
        passed = verdict.status == "passed"
        outcome = f"{'right' if entry['right'] else 'wrong'} and {'passed' if passed else 'failed'}"
        tally[outcome] += 1
        if outcome != "right and passed":
            print(f"{number} {key.name}, {outcome}: {entry['what']}")
            print(f"    [{verdict.cause}] {verdict.advice}", flush=True)
    print(dict(tally))


if __name__ == "__main__":
    main(sys.argv[1])
