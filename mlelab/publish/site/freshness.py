"""Decide which pages a build reads again."""

import logging
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from autograder.digest import digest
from mlelab.course import PACKAGE, SETTINGS, Course

# The parts of mlelab that shape a page.
MACHINERY = [
    "autograder/authoring/*.py",
    "autograder/judging/key.py",
    "autograder/judging/layouts.py",
    "autograder/running/*.py",
    "autograder/wording.py",
    "mlelab/data/*.*",
    "mlelab/publish/site/*.py",
    "mlelab/publish/slider.py",
    "mlelab/style.py",
]
# A page that shows the checker at work also rests on these, and on any assignment.
CHECKER = ["autograder/judging/**/*.py", "autograder/reading/*.py", "mlelab/student/*.py"]
USES_CHECKER = r"from (autograder|mlelab\.(course|student)|mlelab import .*(check|hint|progress))"
LOADS_CODE = r"""(?m)^:?load: *["']?(.*?)["']?\s*$"""  # a cell's option


def connect(app: Sphinx) -> None:
    app.connect("config-inited", _only_contents, priority=950)  # once _toc.yml has been read
    app.connect("env-get-outdated", _outdated)
    app.connect("source-read", _start_page)
    app.connect("doctree-read", _end_page, priority=990)


def depend_on(env: BuildEnvironment, assignment: str) -> None:
    """The page being read shows or runs something from this assignment."""
    course = Course(Path(env.srcdir))
    _note(env, [course.root / SETTINGS, *course.sources(assignment)])


def snapshot(course: Course) -> None:
    """Call before importing any solution, so that one saved during the build counts as new."""
    _digest.cache_clear()
    for path in [course.root / SETTINGS, *course.root.glob("solutions/**/*")]:
        _digest(path)


def inputs(env: BuildEnvironment) -> dict[str, str]:
    """The files that the page being read is made from, each with its digest."""
    return env.metadata[env.docname].setdefault("inputs", {})


def changed(files: dict[str, str]) -> bool:
    # By content, since a file put back from a copy is older than the page made from it.
    return any(_digest(Path(name)) != then for name, then in files.items())


def _note(env: BuildEnvironment, paths: Iterable[Path]) -> None:
    inputs(env).update({str(path): _digest(path) for path in paths})


@cache
def _digest(path: Path) -> str:
    return digest(path.read_bytes()) if path.is_file() else ""


def _outdated(app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
    return [page for page, metadata in env.metadata.items() if changed(metadata.get("inputs", {}))]


class _Reread(logging.Handler):
    """Sphinx warns only as it reads, so a cached page would pass the second time."""

    def __init__(self, env: BuildEnvironment) -> None:
        super().__init__(logging.WARNING)
        self.env = env

    def emit(self, record: logging.LogRecord) -> None:
        self.env.note_reread()


def _only_contents(app: Sphinx, config: Config) -> None:
    """Build the pages in _toc.yml and no other Markdown: model answers are Markdown too."""
    pages = sorted(config.external_site_map)
    config.include_patterns = [page + suffix for page in pages for suffix in ("", ".*")]


def _start_page(app: Sphinx, docname: str, source: list[str]) -> None:
    logging.getLogger("sphinx").addHandler(_Reread(app.env))
    patterns, assignments = MACHINERY, re.findall(r"\bsolutions(?:\.| import )(\w+)", source[0])
    if re.search(USES_CHECKER, source[0]):
        patterns, assignments = MACHINERY + CHECKER, Course(Path(app.srcdir)).names
    machinery = [path for pattern in patterns for path in PACKAGE.parent.glob(pattern)]
    page = Path(app.env.doc2path(docname))
    loaded = [page.parent / name for name in re.findall(LOADS_CODE, source[0])]
    _note(app.env, [page, *loaded, *machinery])
    for assignment in set(assignments):
        depend_on(app.env, assignment)


def _end_page(app: Sphinx, doctree: nodes.document) -> None:
    logger = logging.getLogger("sphinx")
    logger.handlers = [handler for handler in logger.handlers if not isinstance(handler, _Reread)]
