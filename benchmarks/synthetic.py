"""A synthetic class for the lab: distinct notebooks, with right and wrong answers mixed."""

import random
from pathlib import Path

import nbformat

from autograder.authoring.assignment import Assignment
from autograder.authoring.stub import for_notebook, solution_code
from mlelab.course import SHIPPED, Course
from mlelab.publish.notebook import notebook

EXTRA_CREDIT = ["predict_myxRicker2:prediction", "CI_myxRicker2"]
WRONG_SHARE = 0.3
# Each turns a solution into a common wrong answer, or into one that raises.
SLIPS = [
    ("float(-stats", "float(stats"),
    (".logpmf", ".pmf"),
    ("scale=mean / shape", "mean / shape"),
    ("(-b * ", "(b * "),
    ("[[0.05], [0.95]]", "[[0.025], [0.975]]"),
    ("ppf(0.975)", "ppf(0.95)"),
    ("np.linalg.inv(H)", "H"),
    (".max() - 2", ".max() - 3.84"),
    ("a, h = params", "a, h = params[1], params[2]"),
    ("/ 2\n", "\n"),
]


def lab_course(folder: Path, extra_credit: bool = False) -> Course:
    """A copy of the course whose lab has just the required items, or just the extra credit."""
    Course(SHIPPED).copy_to(folder)
    names = Course(SHIPPED).key("lab").names
    drop = [name for name in names if (name in EXTRA_CREDIT) != extra_credit]
    (folder / "course.toml").write_text(f"[lab]\ndrop = {drop}\n")
    return Course(folder)


def answers(assignment: Assignment, student: int) -> dict[str, str]:
    rng, written = random.Random(student), {}
    for exercise in assignment.exercises:
        code = for_notebook(solution_code(exercise))
        slips = [slip for slip in SLIPS if slip[0] in code]
        if slips and rng.random() < WRONG_SHARE:
            code = code.replace(*rng.choice(slips))
        own = f"attempt_{student} = {rng.random()}"  # no two students' functions are alike
        written[exercise.function] = code.replace("### BEGIN SOLUTION", own).replace(
            "    ### END SOLUTION", ""
        )
    return written


def write_class(assignment: Assignment, folder: Path, size: int) -> None:
    folder.mkdir()
    page = notebook(assignment)
    for student in range(size):
        texts = answers(assignment, student)
        texts |= {q.name: f"Synthetic answer {student}." for q in assignment.questions}
        for cell in page.cells:
            cell.source = texts.get(cell.id, cell.source)
        (folder / f"synthetic{student:04}.ipynb").write_text(nbformat.v4.writes(page))
