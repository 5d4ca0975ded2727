import json

import pytest

from autograder.reading import Work, answer_template

NAME, HEADING = "plug_in", "4.3 Plug-in intervals"
TEMPLATE = answer_template("4.3")
MARKER = "**Your answer to 4.3**"
TEXT = "Too narrow: they ignore $\\hat\\theta$'s error."


def cell(source, kind="markdown", **more):
    return {"cell_type": kind, "source": source, **more}


def notebook(*middle, question=f"## {HEADING}\n\nWhy?", end="## 5.1 The next one"):
    cells = [cell(question), *middle, cell(end), cell("def f(x): pass", "code")]
    return {"lab.ipynb": json.dumps({"cells": cells})}


def texts(files):
    work = Work({name: text.encode() for name, text in files.items()})
    return [text for _, text in work.written(NAME, HEADING)]


def test_the_template():
    assert TEMPLATE == "**Your answer to 4.3**\n\n*Replace this line with your answer.*"


PLACES = {
    "as asked": notebook(cell(f"{MARKER}\n\n{TEXT}", id=NAME)),
    "id stripped": notebook(cell(f"{MARKER}\n\n{TEXT}"), end="## Hand in"),
    "placeholder left": notebook(cell(f"{TEMPLATE}\n{TEXT}")),
    "above the marker": notebook(cell(f"{TEXT}\n{TEMPLATE}")),
    "only the id": notebook(cell(TEXT, id=NAME), question="Why?"),
    "only nbgrader's id": notebook(
        cell(TEXT, metadata={"nbgrader": {"grade_id": NAME}}), question="Why?"
    ),
    "only the heading": notebook(cell(TEXT)),
    "cell below": notebook(cell(TEMPLATE, id=NAME), cell(TEXT, "raw")),
    "cell above": notebook(cell(TEXT), cell(TEMPLATE, id=NAME)),
    "merged with the question": notebook(question=f"## {HEADING}\nWhy?\n{MARKER}\n{TEXT}"),
    "comment in a code cell": notebook(cell(TEMPLATE), cell(f"# {TEXT}", "code")),
    "prose in a code cell": notebook(cell(f"{MARKER}\n{TEXT}", "code")),
    "file": {f"{NAME}.md": f"# {HEADING}\n\nWhy?\n\n{MARKER}\n\n{TEXT}\n"},
    "renamed file": {"mine.txt": f"\ufeff# {HEADING}\r\nWhy?\r\n{MARKER}\r\n{TEXT}\r\n"},
    "pasted from a word processor": {"a.txt": f"Your\xa0answer  to\xa04.3\n{TEXT}"},
    "nothing but the answer": {f"{NAME} (1).txt": TEXT},
    "two in a file": {"a.md": f"Your answer to 4.3: {TEXT}\nYour answer to 4.31: no"},
    "comments": {"a.py": f"x = 1\n# Your answer to 4.3\n# {TEXT}\n\ny = 2  # no"},
    "string": {"a.py": f'r"""Your answer to 4.3\n\n{TEXT}\n"""'},
    "string under a comment": {"a.py": f'# Your answer to 4.3\nanswer = r"""{TEXT}"""'},
    "export": {"a.py": f"# {MARKER}\n# \n# {TEXT}\n\n# In[3]:\n\n# ## 5.1 Next\n# no"},
    "twice over": notebook(cell(f"{MARKER}\n{TEXT}")) | {f"{NAME}.md": f"{MARKER} {TEXT}"},
}


@pytest.mark.parametrize("place", PLACES)
def test_the_answer_is_found(place):
    assert texts(PLACES[place]) == [TEXT]


def test_an_answer_runs_on_past_its_own_headings():
    more = ["## Reason", "# 0.95 is the level\nx = 1", "### 1.96 errors"]
    assert texts(notebook(cell(f"{MARKER}\nA"), *map(cell, more))) == ["\n\n".join(["A", *more])]


def test_a_file_without_its_marker_keeps_question_and_answer():
    assert texts({"x.md": f"# {HEADING}\nWhy?\n{TEXT}"}) == [f"Why?\n{TEXT}"]


def test_different_answers_are_all_kept():
    assert texts(notebook(cell(f"{MARKER}\nA")) | {f"{NAME}.md": f"{MARKER}\nB"}) == ["A", "B"]


@pytest.mark.parametrize(
    "files",
    [
        notebook(cell(TEMPLATE, id=NAME), cell("", "code")),
        notebook(cell("YOUR ANSWER HERE", id=NAME)),
        notebook(),
        notebook(cell("Prose of a chapter."), question="## 4.3 Another section"),
        {f"{NAME}.md": f"# {HEADING}\n\nWhy?\n\n{TEMPLATE}\n"},
    ],
)
def test_blank(files):
    assert texts(files) == []


def test_a_colab_export_keeps_its_backslashes():
    text = r"$\theta$, $\xi$ and $\underline{x}$"
    assert texts({"a.py": f'x = 1\n"""{MARKER}\n\n{text}\n\n## 5.1 Next\n"""\ny = 2'}) == [text]


ASKED = f"## {HEADING}\n\n*Written answer, 2 points.*\n\nWhy?"


@pytest.mark.parametrize(
    ("files", "found"),
    [
        (notebook(cell(TEMPLATE, id=NAME), question=f"{ASKED}\n\n{TEXT}"), [TEXT]),
        ({f"{NAME}.md": f"{ASKED}\n{TEXT}\n\n{TEMPLATE}"}, [TEXT]),
        (notebook(cell("### Question 4.3"), cell(TEXT), question="Mine"), [TEXT]),
        ({"a.py": f"x = 1\n# Exercise 4.3: {TEXT}\ny = 2"}, [TEXT]),
        ({"a.txt": f"3.3 no\n4.3) {TEXT}\n0.95 of them\nQ5.1 no"}, [f"{TEXT}\n0.95 of them"]),
        (notebook(cell(TEMPLATE, id=NAME), question=ASKED), []),
        ({"a.md": "It is proved in\nExercise 4.3. See Exercise\n4.3. Go on.\n4.31 no"}, []),
    ],
)
def test_an_answer_without_our_label_reaches_the_marker(files, found):
    work = Work({name: text.encode() for name, text in files.items()})
    assert [text for _, text in work.replies(NAME, HEADING, "Why?")] == found
