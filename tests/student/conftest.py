import re
import shutil
import zipfile

import pytest

from autograder.authoring.stub import for_file, solution_code
from mlelab.course import SHIPPED, Course
from mlelab.publish.workspace import write_kit


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    path = tmp_path_factory.mktemp("kit") / "mlelab-kit.zip"
    write_kit(Course(SHIPPED), path)
    return path


@pytest.fixture
def workspace(kit, tmp_path):
    with zipfile.ZipFile(kit) as archive:
        archive.extractall(tmp_path)
    return shutil.move(tmp_path / "mlelab-kit", tmp_path / "my wörk")


@pytest.fixture(scope="session")
def solutions():
    """Each lab function's solution file, as a student would have it."""
    exercises = Course(SHIPPED).assignment("lab").exercises
    return {exercise.function: for_file(solution_code(exercise)) for exercise in exercises}


@pytest.fixture
def answer(workspace):
    """Fill in a stub with one line."""

    def fill(function, line):
        path = workspace / "lab" / f"{function}.py"
        path.write_text(re.sub(r"raise NotImpl.*", line, path.read_text("utf-8")), "utf-8")
        return path

    return fill
