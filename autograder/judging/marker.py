"""Mark one student's items: choose among their answers, and say what to fix first."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from autograder.judging.judge import judge
from autograder.judging.key import AssignmentKey, Key
from autograder.judging.verdict import Verdict
from autograder.reading import Answer
from autograder.running.outcome import Outcome
from autograder.running.program import Job

Runner = Callable[[Job], Sequence[Outcome]]


def best_answer(key: Key, answers: Sequence[Answer], run: Runner) -> Verdict:
    """The verdict on the answer that earns most. Rival answers in other files raise a flag."""
    best, file = Verdict("missing"), ""
    for answer in answers:
        verdict = judge(key, run(Job(program=answer.program, trial=key.trial)))
        if best.status == "missing" or verdict.share > best.share:
            best = replace(verdict, origin=answer.origin, code=answer.code, notes=[*answer.notes])
            file = answer.file
        if best.status == "passed":
            break
    rivals = [a.origin for a in answers if a.file != file and a.code != best.code]
    if not rivals or best.status == "missing":
        return best
    places = " and ".join(dict.fromkeys([best.origin, *rivals]))
    note = f"{key.function} has different answers in {places}; the best ({best.origin}) counts"
    return replace(best, notes=[*best.notes, f"{note}."], flags=[*best.flags, note])


class Marker:
    """Judges each item once, on demand, with `attempt`."""

    def __init__(self, assignment: AssignmentKey, attempt: Callable[[Key], Verdict]) -> None:
        self._assignment = assignment
        self._attempt = attempt
        self._verdicts: dict[str, Verdict] = {}

    def mark(self, key: Key) -> Verdict:
        verdict = self._own(key)
        if verdict.status in ("passed", "missing"):
            return verdict
        for earlier in self._assignment.items:
            if earlier.name in verdict.uses and self._own(earlier).status != "passed":
                first = f"Fix {earlier.name} first: this function calls it, and it does not pass."
                then = f"\nIf this one still fails then: {verdict.advice}" if verdict.cause else ""
                return replace(verdict, cause="earlier function", advice=first + then)
        return verdict

    def _own(self, key: Key) -> Verdict:
        if key.name not in self._verdicts:
            self._verdicts[key.name] = self._attempt(key)
        return self._verdicts[key.name]
