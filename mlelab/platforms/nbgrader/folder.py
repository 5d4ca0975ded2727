"""Write or renew an nbgrader course folder."""

import json
import os
import sysconfig
import tempfile
from pathlib import Path

import nbformat

from autograder.errors import UserError
from autograder.files import write_atomically
from mlelab.course import Course
from mlelab.platforms.nbgrader.notebooks import source_notebook
from mlelab.publish.workspace import CARRIED, INDEX, workspace_files
from mlelab.student import shelf

CONFIG = "nbgrader_config.py"
PRIVATE = ("source", "release", "submitted", "autograded", "feedback", "replaced")
COURSE_ID = "mle"
THEIRS = f"""\
from pathlib import Path

c = get_config()
c.CourseDirectory.course_id = "{COURSE_ID}"
c.CourseDirectory.root = str(Path(__file__).resolve().parent)
c.Exchange.root = str(Path(__file__).resolve().parent / "exchange")

"""
DIVIDER = "# Put your own settings above this line: `mlelab nbgrader` rewrites what is below it.\n"
OURS = """\
c.Autograde.exporter_class = "mlelab.platforms.nbgrader.marking.Marking"
c.Autograde.sanitize_preprocessors = []
c.Autograde.autograde_preprocessors = ["nbgrader.preprocessors.AssignLatePenalties"]
c.Marking.course = {course!a}
c.Marking.unconfined = {unconfined}
c.GenerateAssignment.preprocessors.append("mlelab.platforms.nbgrader.guards.NoKernel")
c.ExportApp.plugin_class = "mlelab.platforms.nbgrader.guards.Export"
"""


def write_folder(course: Course, folder: Path, unconfined: bool) -> list[Path]:
    """Returns the folders to which changed sources were moved. Marks and submissions stay."""
    config = _own_settings(folder) + DIVIDER
    config += OURS.format(course=str(course.root), unconfined=unconfined)
    workspace = workspace_files(course)
    sources = {name: _source(course, name, workspace) for name in course.names}
    write_atomically(folder / CONFIG, config)
    for name in PRIVATE:
        (folder / name).mkdir(mode=0o700, exist_ok=True)
    if not (gradebook := folder / "gradebook.db").exists():
        _create(gradebook)
    if not (exchange := folder / "exchange").exists():
        exchange.mkdir()
        exchange.chmod(0o1777)  # nbgrader wants it writable by every student
    moved = []
    for name, files in sources.items():
        source = folder / "source" / name
        if source.exists() and not all(_holds(source / p, data) for p, data in files.items()):
            aside = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=folder / "replaced"))
            moved.append(source.rename(aside / name))
        for path, data in files.items():
            write_atomically(source / path, data)
    return moved


def _create(gradebook: Path) -> None:
    from nbgrader.api import Gradebook

    # For a new gradebook nbgrader runs `alembic`, which is on PATH only in an active environment.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    gradebook.touch(mode=0o600)
    Gradebook(f"sqlite:///{gradebook}", COURSE_ID).close()


def _own_settings(folder: Path) -> str:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return THEIRS
    config = (folder / CONFIG).read_text("utf-8-sig") if (folder / CONFIG).is_file() else ""
    if DIVIDER not in config:
        raise UserError(f"{folder} is not empty, and `mlelab nbgrader` did not make it.")
    above, _, below = config.partition(DIVIDER)
    ours = tuple(line.partition(" = ")[0] for line in OURS.splitlines())
    added = [line for line in below.splitlines() if line.strip() and not line.startswith(ours)]
    return above + "".join(f"{line}\n" for line in added)  # people add settings at the end


def _source(course: Course, name: str, workspace: dict[str, bytes]) -> dict[str, bytes]:
    """One assignment's part of a workspace. Students fetch one folder, so the checks go inside."""
    others = {f"mlelab/{shelf.KEYS}/{other}.json" for other in course.names if other != name}
    files = {
        path.removeprefix(f"{name}/"): data
        for path, data in workspace.items()
        if path.partition("/")[0] in (name, *CARRIED) and path not in others
    }
    index = json.loads(files[INDEX])
    files[INDEX] = json.dumps(index | {"names": {name: index["names"][name]}}).encode()
    files[f"{name}.ipynb"] = nbformat.writes(source_notebook(course.assignment(name))).encode()
    return files


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
