"""Pack the autograder zip."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from autograder.files import write_atomically, zipped
from mlelab.course import PACKAGE, SETTINGS, SHIPPED, Course

SCRIPTS = ("setup.sh", "run_autograder")


def write_bundle(course: Course, assignment: str, path: Path) -> None:
    files = {
        # A checkout on Windows may have CRLF, which Bash cannot run.
        **{name: Path(__file__).with_name(name).read_text("utf-8").encode() for name in SCRIPTS},
        "assignment": assignment.encode(),
        "python-version": f"{sys.version_info.major}.{sys.version_info.minor}".encode(),
        "requirements.txt": "".join(f"{line}\n" for line in _requirements()).encode(),
        "LICENSE": (SHIPPED / "LICENSE").read_bytes(),
        f"course/{SETTINGS}": (course.root / SETTINGS).read_bytes(),
        **_tree(course.root / "solutions", "course"),
        **_tree(PACKAGE.with_name("autograder"), "packages"),
        # Students' code can read the packages, so a wheel's copy of the course must stay out.
        **_tree(PACKAGE, "packages", but=("shipped", "publish")),
    }
    write_atomically(path, zipped(dict(sorted(files.items())), executable=SCRIPTS))


def _tree(folder: Path, to: str, but: tuple[str, ...] = ()) -> dict[str, bytes]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        f"{to}/{folder.name}/{path.as_posix()}": (folder / path).read_bytes()
        for path in paths
        if "__pycache__" not in path.parts and path.parts[0] not in but
    }


def _requirements() -> Iterator[str]:
    """The versions in use here, so that Gradescope marks as `mlelab grade` does."""
    for requirement in metadata.requires("mlelab") or []:
        if "extra ==" not in requirement:
            name = re.split(r"[^\w.-]", requirement)[0]
            with suppress(metadata.PackageNotFoundError):  # Linux's own, on another system
                requirement = f"{name}=={metadata.version(name)}"
            yield requirement
