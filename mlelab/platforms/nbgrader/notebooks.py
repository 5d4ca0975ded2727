"""The two notebooks that nbgrader holds: an assignment's source, and one student's marked work."""

import html
import re
from collections.abc import Iterator

from nbformat import NotebookNode, v4

from autograder.authoring.assignment import Assignment
from autograder.authoring.exercise import Exercise
from autograder.batch.grader import Graded
from autograder.judging.key import AssignmentKey, Key, Question
from autograder.judging.sketch import sketch
from mlelab.publish.notebook import answer_id, check_id, notebook

BLANK = re.compile(r"(?m)^( +)raise NotImplementedError.*$")
VALIDATE = """

if "NBGRADER_EXECUTION" in os.environ:  # Validate counts a test as passed unless it raises

    def check(name, check=check):
        assert check(name), f"{name} does not pass yet\""""
HAND_IN = """\
## Hand in

Run the cell below to see where you stand. Then save your work, and press Submit in the Assignment
List or run `nbgrader submit`."""


def worth(item: Exercise | Key) -> float:
    """Extra credit adds to a student's score and not to the maximum."""
    return 0 if item.extra_credit else item.points


def source_notebook(assignment: Assignment) -> NotebookNode:
    """The students' notebook, with model answers and rubrics that nbgrader strips on release."""
    book = notebook(assignment)
    cells = {cell.id: cell for cell in book.cells}
    cells["set-up"].source = f"import os\n{cells['set-up'].source}{VALIDATE}"
    cells["hand-in"].source = HAND_IN
    for item in assignment.exercises:
        _label(cells[check_id(item.name)], points=worth(item))
        if cell := cells.get(answer_id(item.name)):
            cell.source = BLANK.sub(r"\1### BEGIN SOLUTION\n\g<0>\n\1### END SOLUTION", cell.source)
            _label(cell, is_answer=True)
    for question in assignment.questions:
        cell = _label(cells[answer_id(question.name)], question.points, is_answer=True)
        marker = cell.source.partition("\n")[0]
        secret = f"{question.model_answer}\n\n**Rubric**\n\n{question.rubric_text}"
        cell.source = f"{marker}\n\n=== BEGIN SOLUTION ===\n\n{secret}\n\n=== END SOLUTION ==="
    return book


def marked_notebook(key: AssignmentKey, graded: Graded) -> NotebookNode:
    """What formgrader and the feedback show. Only text comes from the student's files."""
    cells = [v4.new_markdown_cell(f"# {key.title}")]
    if notes := dict.fromkeys([*graded.record["flags"], *graded.record["unread"]]):
        cells.append(v4.new_markdown_cell(_as_text("\n".join(["About your files:", *notes]))))
    for item in key.items:
        cells += _marked_item(item, graded, key)
    for question in key.questions:
        cells += _written_answer(question, graded.record["written"][question.name]["text"])
    return v4.new_notebook(cells=cells, metadata={"language_info": {"name": "python"}})


def _marked_item(item: Key, graded: Graded, key: AssignmentKey) -> Iterator[NotebookNode]:
    verdict, mark = graded.verdicts[item.name], graded.record["items"][item.name]
    extra = " (extra credit)" * item.extra_credit
    yield v4.new_markdown_cell(f"## {item.heading}{extra}")
    if item is next(other for other in key.items if other.function == item.function):
        code = f"# From {verdict.origin}\n{verdict.code}" if verdict.code else "# No answer found."
        yield _label(v4.new_code_cell(code, id=answer_id(item.name)), is_answer=True)
    text = f"{mark['status']}: {mark['score']} of {mark['max_score']}\n{mark['feedback']}"
    outputs = [v4.new_output("stream", text=text.strip())]
    for picture in filter(None, map(sketch, verdict.panels)):
        image = f'<img src="{picture}" alt="Your plot, redrawn">'
        outputs.append(v4.new_output("display_data", {"text/html": image}))
    check = v4.new_code_cell(f'check("{item.name}")', id=check_id(item.name), outputs=outputs)
    yield _label(check, points=worth(item))


def _written_answer(question: Question, text: str) -> Iterator[NotebookNode]:
    yield v4.new_markdown_cell(f"## {question.heading}\n\n{question.text}")
    answer = v4.new_markdown_cell(_as_text(text or "No answer found."), id=answer_id(question.name))
    yield _label(answer, question.points, is_answer=True)


def _as_text(text: str) -> str:
    """One line of HTML, which Markdown leaves alone. nbgrader would run a student's own HTML."""
    return f"<div>{'<br>'.join(html.escape(text).splitlines())}</div>"


def _label(
    cell: NotebookNode, points: float | None = None, is_answer: bool = False
) -> NotebookNode:
    cell.metadata["nbgrader"] = {
        "schema_version": 3,
        "grade_id": cell.id,
        "grade": points is not None,
        "solution": is_answer,
        "locked": not is_answer,
        "task": False,
        **({} if points is None else {"points": points}),
    }
    return cell
