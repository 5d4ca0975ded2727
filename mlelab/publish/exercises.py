"""The files that a student fills in: stubs, written questions, the notebook and its tests."""

from autograder.authoring.assignment import Assignment
from autograder.authoring.stub import for_file, neighbours, stub_code
from autograder.errors import UserError
from autograder.files import write_atomically
from autograder.intake import read_path
from autograder.reading import Work, answer_template
from mlelab.course import Course
from mlelab.publish.notebook import notebook_text, statement

TESTS = '''\
"""Run `pytest` to check the work in this folder."""

from mlelab.student.pytests import cases

test_exercise = cases("{name}", __file__)
'''


def exercise_files(assignment: Assignment) -> dict[str, str]:
    name = assignment.name
    files = {f"{name}.ipynb": notebook_text(assignment), f"test_{name}.py": TESTS.format(name=name)}
    for question in assignment.questions:
        template = answer_template(question.number)
        files[f"{question.name}.md"] = f"{statement(question)}\n\n{template}\n"
    for function in {exercise.function for exercise in assignment.exercises}:
        items = [exercise for exercise in assignment.exercises if exercise.function == function]
        texts = [*map(statement, items), f"Check your work with: mlelab check {function}.py"]
        docstring = "\n\n".join(texts).replace('"""', "'''")
        files[f"{function}.py"] = f'r"""{docstring}\n"""\n\n{for_file(stub_code(items[0]))}'
        for neighbour in neighbours(items[0]) - {e.function for e in assignment.exercises}:
            raise UserError(
                f"{function} imports {neighbour}, which is not among the exercises of {name}. "
                "To keep an exercise but not mark it, give it 0 points instead of dropping it."
            )
    return dict(sorted(files.items()))


def write_exercises(course: Course) -> None:
    for name in course.names:
        assignment, folder = course.assignment(name), course.root / "exercises" / name
        files = exercise_files(assignment)
        if folder.exists():
            work = Work(read_path(folder).files)
            answered = [e.name for e in assignment.exercises if work.answers(e.function)]
            answered += [q.name for q in assignment.questions if work.written(q.name, q.heading)]
            if answered:
                raise UserError(f"{folder} holds an answer to {answered[0]}. Move it out first.")
        for filename, text in files.items():
            write_atomically(folder / filename, text)
