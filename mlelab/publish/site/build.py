"""Run Sphinx on a course's chapters."""

import gc
import multiprocessing
import os
import sys
from pathlib import Path
from typing import Any

import yaml
from jsonschema import ValidationError
from jupyter_book.config import get_final_config
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.console import color_terminal, nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils
from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml

from autograder.errors import UserError
from mlelab.course import Course

BANNER = "Instructor's edition, with solutions. Do not publish it."


def site_settings(course: Course, solutions: bool, url: str) -> dict[str, Any]:
    """Sphinx's settings: the course's _config.yml, and what no course may change."""
    fixed = {
        "course_files": True,
        "course_solutions": solutions,
        "external_toc_path": str(course.root / "_toc.yml"),
        "latex_individualpages": False,
        "nitpicky": True,
        # As a warning, a failing cell still fails the build, but the other pages stay cached.
        "nb_execution_raise_on_error": False,
        "nb_execution_show_tb": True,
    }
    if url:
        fixed["html_baseurl"] = url
    if solutions:
        fixed["html_theme_options"] = {"announcement": BANNER}
    path = course.root / "_toc.yml"
    try:
        parse_toc_yaml(path)
        path = course.root / "_config.yml"
        return get_final_config(
            user_yaml=path, cli_config=fixed, sourcedir=course.root, raise_on_invalid=True
        )[0]
    except (MalformedError, UnicodeError, ValidationError, yaml.YAMLError) as error:
        raise UserError(f"{path} cannot be read: {' '.join(str(error).split())}") from error


def write_pages(course: Course, site: Path, settings: dict[str, Any]) -> None:
    for name in course.names:
        course.assignment(name)  # imported once, before the pages' processes branch off
    gc.freeze()  # or each of them would comb through every library's objects
    if not color_terminal():
        nocolor()
    try:
        with patch_docutils(None), docutils_namespace():
            app = Sphinx(
                srcdir=course.root,
                confdir=None,
                outdir=site,
                doctreedir=site.with_name("doctrees"),
                buildername="html",
                confoverrides=settings,
                status=None,
                warning=sys.stderr,
                warningiserror=True,
                keep_going=True,
                parallel=min(os.cpu_count() or 1, 8),
            )
            app.connect("source-read", lambda _, page, __: print(f"Reading {page}", flush=True))
            app.builder.allow_parallel = False  # to write a page is quicker than to fork for it
            app.build(force_all=True)
    except SphinxError as error:
        raise UserError(f"The site was not built: {error}") from error
    finally:
        for reader in multiprocessing.active_children():  # left waiting if the build was stopped
            reader.kill()
    if app.statuscode:
        raise UserError("The site was not built. Mend what the warnings above name.")
