"""Decide which pages a build reads again."""

import logging
import re
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

import autograder
from mlelab.course import PACKAGE, SETTINGS


def connect(app: Sphinx) -> None:
    app.connect("config-inited", _only_contents, priority=950)  # once _toc.yml has been read
    app.connect("source-read", _start_page)
    app.connect("doctree-read", _end_page, priority=990)


def depend_on(env: BuildEnvironment, assignment: str) -> None:
    """The page being read shows or runs something from this assignment."""
    root = Path(env.srcdir)
    solutions = [*root.glob("solutions/*.py"), *root.glob(f"solutions/{assignment}/*.*")]
    engine = Path(autograder.__file__).parent.glob("authoring/*.py")
    for path in [root / SETTINGS, *solutions, *engine]:
        env.note_dependency(str(path))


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
    for assignment in set(re.findall(r"\bsolutions(?:\.| import )(\w+)", source[0])):
        depend_on(app.env, assignment)
    for pattern in ("data/*.*", "style.py", "publish/slider.py", "publish/site/*.py"):
        for path in PACKAGE.glob(pattern):
            app.env.note_dependency(str(path))


def _end_page(app: Sphinx, doctree: nodes.document) -> None:
    logger = logging.getLogger("sphinx")
    logger.handlers = [handler for handler in logger.handlers if not isinstance(handler, _Reread)]
