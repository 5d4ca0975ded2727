"""One self-contained page for a student."""

from functools import cache
from pathlib import Path
from typing import Any

from autograder.batch.findings import Findings
from autograder.batch.records import Record
from autograder.batch.text import digest
from autograder.judging.key import AssignmentKey
from autograder.judging.sketch import sketch

OPENING = "<!doctype html><!-- feedback "


def first_line(record: Record, findings: Findings, key: AssignmentKey) -> str:
    """It differs when the page would, so that a current page need not be made again."""
    return f"{OPENING}{digest(record, findings, key.title)} -->\n"


def page(record: Record, findings: Findings, key: AssignmentKey) -> str:
    flagged = "\n".join(findings.flags)
    body = _template().render(
        student=record,
        key=key,
        verdicts=findings.verdicts(key),
        sketch=sketch,
        about_files=findings.flags + [text for text in findings.unread if text not in flagged],
    )
    return first_line(record, findings, key) + body


@cache
def _template() -> Any:
    import jinja2  # an unchanged class needs no page

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("feedback.html.jinja")
