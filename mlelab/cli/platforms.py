"""`mlelab nbgrader` and `mlelab gradescope`."""

import argparse
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from mlelab.cli import command


def register(commands: Any) -> None:
    parser = command(commands, "nbgrader", nbgrader)
    parser.add_argument("folder", type=Path, metavar="DIR", help="new, or made by this command")
    parser.add_argument(
        "--unconfined",
        action="store_true",
        help="let autograde run students' code with all your rights (for macOS and Windows)",
    )
    parser = command(commands, "gradescope", gradescope)
    parser.add_argument("--assignment", required=True, metavar="NAME", help="such as lab")
    parser.add_argument("--out", required=True, type=Path, metavar="ZIP", help="the zip to write")


def nbgrader(arguments: argparse.Namespace) -> None:
    """Write a course folder for nbgrader, with every assignment.

    Run it again after changing the course: the gradebook and the submissions are left alone.
    """
    from mlelab.course import Course
    from mlelab.extras import require
    from mlelab.platforms.nbgrader.folder import write_folder

    require("nbgrader")
    course = Course.find(arguments.course)
    for path in write_folder(course, arguments.folder, arguments.unconfined):
        print(f"source/{path.name} has been renewed. The old one is in {path}.")
    print(f"Wrote {arguments.folder}, with {', '.join(course.names)}.")
    print("Next, in that folder: nbgrader generate_assignment NAME")


def gradescope(arguments: argparse.Namespace) -> None:
    """Write the autograder zip of one assignment, to upload to Gradescope."""
    from mlelab.course import Course
    from mlelab.platforms.gradescope.bundle import write_bundle
    from mlelab.platforms.gradescope.results import code_points

    if arguments.out.suffix.lower() != ".zip" or arguments.out.is_dir():
        raise UserError(f"--out must name a .zip file, not {arguments.out}.")
    course = Course.find(arguments.course)
    key = course.key(arguments.assignment)
    write_bundle(course, key.name, arguments.out)
    print(f"Wrote {arguments.out}. It holds the solutions, so it is for Gradescope alone.")
    print(f"Set the autograder's points to {code_points(key):g}.")
    if key.questions:
        print("Enable manual grading, and add these questions to the outline:")
    for question in key.questions:
        print(f"  {question.heading} (out of {question.points:g})")
