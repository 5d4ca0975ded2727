"""Gradescope's results.json. Every output is in its "text" format, which is never read as HTML."""

from collections.abc import Iterator

from autograder.batch.findings import Findings
from autograder.batch.records import Record, Student, record
from autograder.judging.key import AssignmentKey, Key, Question
from autograder.judging.verdict import Verdict
from autograder.sandbox import Isolation

LONGEST_OUTPUT = 10_000
FAULT = "The grader failed on some items, so this is not your final mark: tell your instructor."


def results(findings: Findings, key: AssignmentKey, isolation: Isolation) -> Record:
    marks, verdicts = record(Student("", ""), findings, key), findings.verdicts(key)
    tests = [
        test
        for item in key.items
        for test in _item_tests(item, marks["items"][item.name], verdicts.get(item.name))
    ]
    tests += [_written(question, marks["written"][question.name]) for question in key.questions]
    score = round(sum(item["score"] or 0 for item in marks["items"].values()), 4)
    # Gradescope hides its own total for as long as any test is hidden.
    lines = [FAULT] if findings.faults else [f"Code: {score:g} out of {code_points(key):g}."]
    return {
        "score": score,
        "output": _clip("\n".join(dict.fromkeys([*lines, *marks["flags"], *marks["unread"]]))),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"isolation": isolation, "grader_fault": bool(findings.faults)},
        "tests": tests,
    }


def code_points(key: AssignmentKey) -> float:
    return sum(item.points for item in key.items if not item.extra_credit)


def _item_tests(item: Key, mark: Record, verdict: Verdict | None) -> Iterator[Record]:
    name = item.heading + " (extra credit)" * item.extra_credit
    if not verdict:
        yield _test(name, mark["feedback"], passed=False)
        return
    absent = f"{item.function} is not in your files, or is still the stub."
    output = verdict.feedback(reveal_hidden=False) or absent * (verdict.status == "missing")
    points = {"score": mark["score"], "max_score": 0 if item.extra_credit else mark["max_score"]}
    yield _test(name, output, verdict.status == "passed") | points
    if verdict.hidden:
        details = _test(f"{name}: the hidden case", verdict.feedback(), passed=False)
        yield details | {"visibility": "after_due_date"}


def _written(question: Question, mark: Record) -> Record:
    absent = f"No answer was found under “Your answer to {question.number}”."
    output = mark["text"] or absent * (mark["status"] == "missing")
    name = f"{question.heading} (written; a person marks it out of {question.points:g})"
    return _test(name, output, passed=bool(mark["text"]))


def _test(name: str, output: str, passed: bool) -> Record:
    return {"name": name, "status": "passed" if passed else "failed", "output": _clip(output)}


def _clip(text: str) -> str:
    cut = "\n[The rest is too long to show.]" * (len(text) > LONGEST_OUTPUT)
    return (text[:LONGEST_OUTPUT] + cut).replace("\0", "").encode(errors="replace").decode()
