"""One self-contained page for a student."""

from autograder.batch.findings import Findings
from autograder.batch.pages import template
from autograder.batch.records import Record
from autograder.digest import digest
from autograder.judging.key import AssignmentKey
from autograder.judging.sketch import sketch

OPENING = "<!doctype html><!-- feedback "


def first_line(record: Record, findings: Findings, key: AssignmentKey) -> str:
    """It differs when the page would, so that a current page need not be made again."""
    return f"{OPENING}{digest(record, findings, key.title)} -->\n"


def page(record: Record, findings: Findings, key: AssignmentKey) -> str:
    flagged = "\n".join(findings.flags)
    body = template("batch/feedback.html.jinja").render(
        student=record,
        key=key,
        verdicts=findings.verdicts(key),
        sketch=sketch,
        about_files=[
            *findings.flags,
            *(text for text in findings.unread if text not in flagged),
            *findings.syntax_errors,
        ],
    )
    return first_line(record, findings, key) + body
