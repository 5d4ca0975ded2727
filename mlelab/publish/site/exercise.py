"""The `course-exercise` directive: an item of an assignment, as a box in a chapter."""

import ast
import inspect
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from docutils import nodes
from docutils.statemachine import StringList
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.writers.html5 import HTML5Translator

from autograder.authoring.assignment import Item
from autograder.authoring.example import draws, expected_output
from autograder.authoring.exercise import Exercise
from autograder.authoring.stub import for_file, solution_code, stub_code
from autograder.digest import digest
from autograder.files import write_atomically
from autograder.judging.key import Question
from autograder.wording import counted
from mlelab.course import Course
from mlelab.publish.site.freshness import depend_on
from mlelab.publish.site.plot import expected_plots


class exercise_box(nodes.General, nodes.Element):
    """Has the attributes `assignment` and `item`."""


def connect(app: Sphinx) -> None:
    app.add_node(exercise_box, html=(_open_box, _close_box))
    app.add_directive("course-exercise", CourseExercise)


class CourseExercise(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        name, course = self.arguments[0], Course(Path(self.env.srcdir))
        homes = [home for home in course.names if name in _declared(course, home)]
        if len(homes) != 1:
            found = f"is in both {' and '.join(homes)}" if homes else "is in no assignment"
            raise self.severe(f"The exercise '{name}' {found}.")
        assignment, declared = homes[0], _declared(course, homes[0])[name]
        depend_on(self.env, assignment)
        title = f"Exercise {declared.number}".strip()

        box: nodes.Element
        if kept := course.settings.apply(assignment, [declared]):
            box = exercise_box(assignment=assignment, item=name, classes=["exercise"])
            box += _heading(title, kept[0])
            box.extend(self._body(box, assignment, kept[0]))
        else:
            text = f"{title} ({declared.title}) is not set in this course."
            box = nodes.paragraph(text=text, classes=["exercise-dropped"])
        self._label(box, "ex-" + name.replace(":", "-"), title)
        return [box]

    def _body(self, box: exercise_box, assignment: str, item: Item) -> Iterator[nodes.Node]:
        yield self._markdown(item.text, "exercise-statement")
        if isinstance(item, Question):
            box["classes"].append("written")
            where = f"Answer in words, in the notebook or in `{assignment}/{item.name}.md`."
        else:
            if not item.variant:  # a variant's function was set out in the item before it
                yield _code(_signature(item), "python", "exercise-signature")
                yield self._markdown(_sections(item), "exercise-docstring")
            yield nodes.container("", *self._example(item), classes=["exercise-example"])
            where = (
                f"Write it in the notebook or in `{assignment}/{item.function}.py`, "
                f'then run `check("{item.name}")`.'
            )
        yield self._markdown(where, "exercise-where")
        if self.config.course_solutions:
            yield nodes.container("", *self._solution(item), classes=["solution"])

    def _example(self, exercise: Exercise) -> Iterator[nodes.Node]:
        yield _subheading("Example")
        yield _code(exercise.public[0], "python", "exercise-call")
        if output := expected_output(exercise):
            yield _subheading("Expected output")
            yield _code(output, "text", "exercise-output")
        if draws(exercise):
            yield _subheading("Expected plot")
            for svg, alt in expected_plots(exercise):
                path = Path(self.env.doctreedir, "plots", f"{digest(svg)}.svg")
                write_atomically(path, svg)
                uri = "/" + Path(os.path.relpath(path, self.env.srcdir)).as_posix()
                yield nodes.image(uri=uri, alt=alt, classes=["exercise-plot"])

    def _solution(self, item: Item) -> Iterator[nodes.Node]:
        if isinstance(item, Question):
            yield _subheading("Model answer")
            yield self._markdown(item.model_answer, "solution-answer")
            yield _subheading("Rubric")
            yield self._markdown(item.rubric_text, "solution-rubric")
        else:
            yield _subheading("Solution")
            if item.variant:
                where = f"It is part of the solution to {{ref}}`ex-{item.function}`."
                yield self._markdown(where, "solution-answer")
            else:
                yield _code(_worked(item), "python", "solution-code")

    def _markdown(self, text: str, css_class: str) -> nodes.container:
        container = nodes.container(classes=[css_class])
        self.state.nested_parse(StringList(text.splitlines()), 0, container)
        return container

    def _label(self, node: nodes.Element, label: str, title: str) -> None:
        node["ids"].append(anchor := nodes.make_id(label))
        self.set_source_info(node)
        labels = self.env.get_domain("std")
        labels.note_hyperlink_target(label.lower(), self.env.docname, anchor, title)  # type: ignore[attr-defined]


@cache
def _declared(course: Course, assignment: str) -> dict[str, Item]:
    return {item.name: item for item in course.declared(assignment).items}


def _heading(title: str, item: Item) -> nodes.paragraph:
    points = counted(item.points, "point")
    if isinstance(item, Exercise) and item.extra_credit:
        points += ", extra credit"
    return nodes.paragraph(
        "",
        "",
        nodes.strong(text=f"{title}: {item.title}"),
        nodes.Text(" "),
        nodes.inline(text=points, classes=["exercise-points"]),
        classes=["exercise-title"],
    )


def _subheading(text: str) -> nodes.paragraph:
    return nodes.paragraph("", "", nodes.strong(text=text), classes=["exercise-part"])


def _code(text: str, language: str, css_class: str) -> nodes.literal_block:
    return nodes.literal_block(text, text, language=language, classes=[css_class])


def _definition(exercise: Exercise, code: str) -> ast.FunctionDef:
    functions = (node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef))
    return next(node for node in functions if node.name == exercise.function)


def _signature(exercise: Exercise) -> str:
    stub = stub_code(exercise)
    function = _definition(exercise, stub)
    return "\n".join(stub.splitlines()[function.lineno - 1 : function.body[0].lineno - 1])


def _sections(exercise: Exercise) -> str:
    """The function's docstring, with lines such as `Inputs:` set in bold."""
    docstring = inspect.getdoc(exercise.solution) or ""
    return re.sub(r"(?m)^([A-Z][\w ]{0,24}):$", r"\n**\1**\n", docstring)


def _worked(exercise: Exercise) -> str:
    """The solution's file, less the markers and the docstring that the box has just shown."""
    code = for_file(solution_code(exercise))
    function, lines = _definition(exercise, code), code.splitlines()
    if ast.get_docstring(function):
        del lines[function.body[0].lineno - 1 : function.body[0].end_lineno]
    return "\n".join(line for line in lines if not re.match(r"\s*### \w+ SOLUTION", line))


def _open_box(writer: HTML5Translator, node: exercise_box) -> None:
    data = {f"data-{name}": node[name] for name in ("assignment", "item")}
    writer.body.append(writer.starttag(node, "div", **data))


def _close_box(writer: HTML5Translator, node: exercise_box) -> None:
    writer.body.append("</div>\n")
