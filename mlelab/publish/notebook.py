"""An assignment's notebook, and the Markdown that states each of its items."""

import nbformat
from nbformat import NotebookNode, v4

from autograder.authoring.assignment import Assignment, Item
from autograder.authoring.example import draws, expected_output
from autograder.authoring.exercise import Exercise
from autograder.authoring.stub import for_notebook, stub_code
from autograder.reading import answer_template
from autograder.wording import counted

KIT = "mlelab-kit"

HOW_TO = """\
**How to work.** Run the cells in order with Shift-Enter. In each exercise, replace the line
`raise NotImplementedError` with your code, run that cell, and then run the `check` below it. A
check never changes your work, and you may run it as often as you like. If you would rather use an
editor, fill in the `.py` files in this folder: the same checks find them."""

SET_UP = f"""\
import sys

# The kit is unpacked around this notebook or, on Colab, uploaded beside it.
sys.path[:0] = ["..", "{KIT}.zip/{KIT}"]

from mlelab import check, handin, hint, progress"""

HAND_IN = """\
## Hand in

Save this notebook, then run the cell below to see where you stand. When you are ready, run
`handin()` to pack your work into one file. On Colab, download this notebook and hand that in."""


def answer_id(name: str) -> str:
    """The id of the cell that holds an item's answer."""
    return name.replace(":", "-")


def check_id(name: str) -> str:
    return f"{answer_id(name)}-check"


def notebook(assignment: Assignment) -> NotebookNode:
    cells = [
        v4.new_markdown_cell(
            f"# {assignment.title}\n\n{assignment.introduction}\n\n{HOW_TO}", id="introduction"
        ),
        v4.new_code_cell(SET_UP, id="set-up"),
    ]
    for item in assignment.items:
        label = answer_id(item.name)
        cells.append(v4.new_markdown_cell(f"#{statement(item)}", id=f"{label}-statement"))
        if not isinstance(item, Exercise):
            cells.append(v4.new_markdown_cell(answer_template(item.number), id=label))
            continue
        if item is assignment.first_on(item.function):
            cells.append(v4.new_code_cell(for_notebook(stub_code(item)), id=label))
        cells.append(v4.new_code_cell(f'check("{item.name}")', id=check_id(item.name)))
    cells.append(v4.new_markdown_cell(HAND_IN, id="hand-in"))
    cells.append(v4.new_code_cell(f'progress("{assignment.name}")', id="progress"))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


def notebook_text(assignment: Assignment) -> str:
    return nbformat.writes(notebook(assignment)) + "\n"


def statement(item: Item) -> str:
    worth = counted(item.points, "point")
    if not isinstance(item, Exercise):
        return f"# {item.heading}\n\n*Written answer, {worth}.*\n\n{item.text}"
    worth = f"Extra credit, {worth}" if item.extra_credit else worth
    output = expected_output(item)
    results = [f"returns\n\n```text\n{output}\n```"] if output else []
    results += ["draws a plot like the one in the book."] * draws(item)
    example = f"For example,\n\n```python\n{item.public[0]}\n```\n\n" + "\n\nand ".join(results)
    return f"# {item.heading}\n\n*{worth}.*\n\n{item.text}\n\n{example}"
