"""Commands that make copies of the course, and that authors use on it."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.wording import counted
from mlelab.cli import command


def register(commands: Any) -> None:
    for run in (start, init):
        command(commands, run.__name__, run).add_argument("folder", type=Path, metavar="DIR")
    command(commands, "kit", kit).add_argument(
        "zip", nargs="?", type=Path, default=Path("mlelab-kit.zip"), help="default: %(default)s"
    )
    command(commands, "vet", vet).add_argument(
        "name", nargs="?", help="an exercise or an assignment; default: everything"
    )
    command(commands, "stubs", stubs)


def start(arguments: Namespace) -> None:
    """Make a workspace for self-study. Your work in it is never overwritten."""
    from mlelab.course import Course
    from mlelab.publish.workspace import write_workspace

    kept = write_workspace(Course.find(arguments.course), arguments.folder)
    print(f"Your workspace is in {arguments.folder}. Begin with its README.md.")
    if kept:
        print(f"Kept as you left them: {', '.join(kept)}")


def kit(arguments: Namespace) -> None:
    """Write the students' kit: a workspace in a zip, with no solutions."""
    from mlelab.course import Course
    from mlelab.publish.workspace import write_kit

    if arguments.zip.suffix != ".zip":
        raise UserError(f"The kit is a zip, so its name must end in .zip, unlike {arguments.zip}.")
    write_kit(Course.find(arguments.course), arguments.zip)
    print(f"Give your students {arguments.zip}")


def init(arguments: Namespace) -> None:
    """Make an instructor's editable copy of the course, solutions included."""
    from mlelab.course import Course

    Course.find(arguments.course).copy_to(arguments.folder)
    print(f"Your course is in {arguments.folder}. Run mlelab there; course.toml has its settings.")


def vet(arguments: Namespace) -> int:
    """Prove exercises sound: the stub fails, the solution passes, mistakes are told apart."""
    from autograder.authoring.vet import vet as faults_of
    from mlelab.course import Course

    course, name = Course.find(arguments.course), arguments.name
    homes = [a for a in course.names if name in (None, a) or name in course.item_names(a)]
    exercises = [
        exercise
        for home in homes or course.names
        for exercise in course.declared(home).exercises
        if name in (None, home, exercise.function, exercise.name)
    ]
    if not exercises:
        raise UserError(f"No assignment, and no exercise with a _checks.py file, is called {name}.")
    sound = True
    for exercise in exercises:
        faults = list(faults_of(exercise))
        mistakes = counted(len(exercise.mistakes), "known mistake")
        verdict = "; ".join(faults) or f"sound, with {mistakes}"
        print(f"{exercise.name}: {verdict}")
        sound &= not faults
    return 0 if sound else 1


def stubs(arguments: Namespace) -> None:
    """Regenerate the course's exercises/ folder from its solutions."""
    from mlelab.course import Course
    from mlelab.publish.exercises import write_exercises

    course = Course.find(arguments.course)
    write_exercises(course)
    print(f"{course.root / 'exercises'} is current.")
