"""A student's workspace: the exercises, their public keys, and just enough code to check them."""

import json
from pathlib import Path

from autograder.errors import UserError
from autograder.files import write_atomically, zipped
from mlelab.course import PACKAGE, SHIPPED, Course
from mlelab.publish.exercises import exercise_files
from mlelab.publish.notebook import KIT
from mlelab.student import shelf

CARRIED = {
    "autograder": ["*.py", "intake/*.py", "judging/**/*.py", "reading/*.py", "running/*.py"],
    "mlelab": ["__*.py", "style.py", "cli/__*.py", "cli/student.py", "data/*.*", "student/*.py"],
}
INDEX = f"mlelab/{shelf.KEYS}/{shelf.INDEX}"


def workspace_files(course: Course) -> dict[str, bytes]:
    files = {
        path.name.removesuffix(".in"): path.read_bytes()
        for path in [*(PACKAGE / "publish" / "kit").iterdir(), SHIPPED / "LICENSE"]
    }
    for package, patterns in CARRIED.items():
        for pattern in patterns:
            for path in (PACKAGE.parent / package).glob(pattern):
                files[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
    names = {}
    for name in course.names:
        key = course.key(name).public()
        names[name] = [item.function for item in key.items] + [q.name for q in key.questions]
        files[f"mlelab/{shelf.KEYS}/{name}.json"] = key.dumps().encode()
        for filename, text in exercise_files(course.assignment(name)).items():
            files[f"{name}/{filename}"] = text.encode()
    files[INDEX] = json.dumps({"format": shelf.FORMAT, "names": names}).encode()
    return dict(sorted(files.items()))


def write_kit(course: Course, path: Path) -> None:
    files = {f"{KIT}/{name}": content for name, content in workspace_files(course).items()}
    write_atomically(path, zipped(files))


def write_workspace(course: Course, folder: Path) -> list[str]:
    """Add what is absent and renew the checks. Returns the changed files that were left alone."""
    if folder.is_file():
        raise UserError(f"{folder} is a file. Name a folder for the workspace.")
    if not (folder / INDEX).exists() and any((folder / name).exists() for name in CARRIED):
        raise UserError(
            f"{folder} holds a folder that a workspace needs the name of. Choose another."
        )
    files = workspace_files(course)
    write_atomically(folder / INDEX, files[INDEX])  # first, so that a broken-off start can resume
    kept = []
    for name, content in files.items():
        if name.partition("/")[0] in CARRIED or not (folder / name).exists():
            write_atomically(folder / name, content)
        elif (folder / name).read_bytes() != content:
            kept.append(name)
    return kept
