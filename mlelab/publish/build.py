"""Build an edition of a course: its site, kit and handouts."""

import gc
import os
import shutil
import sys
import zipfile
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock
from jsonschema import ValidationError
from jupyter_book.config import get_final_config
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.console import color_terminal, nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils
from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml

from autograder.batch.text import digest
from autograder.errors import UserError
from autograder.files import write_atomically
from mlelab.course import PACKAGE, SETTINGS, Course
from mlelab.publish.handouts import build_handouts
from mlelab.publish.site.links import KIT
from mlelab.publish.workspace import write_kit

BANNER = "Instructor's edition, with solutions. Do not publish it."


def build(course: Course, solutions: bool = False, url: str = "") -> Path:
    """Returns the edition's folder. A build that fails leaves the last good site in place."""
    settings = _settings(course, solutions, url)
    for name in course.names:
        course.assignment(name)  # imported once, before the pages' processes branch off
    gc.freeze()  # or each of them would comb through every library's objects
    out = (Path.cwd() if course.root.is_relative_to(PACKAGE) else course.root) / "_build"
    out = out / "instructor" if solutions else out
    # Each edition has its own cache, so nothing that one has read can reach the other.
    cache = out / ".cache"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"):
        site = cache / "html"  # written afresh each time, so that nothing stale lingers
        _remove(site)

        kit = _kit(course, cache)  # first: it names a faulty exercise within seconds
        write_atomically(site / KIT, kit.read_bytes())
        with zipfile.ZipFile(kit) as archive:
            for name in course.names:
                notebook = archive.read(f"{kit.stem}/{name}/{name}.ipynb")
                write_atomically(site / "downloads" / f"{name}.ipynb", notebook)

        _write_pages(course, site, settings)

        print("Typesetting the handouts", flush=True)
        build_handouts(course, html=site, out=out / "handouts", solutions=solutions)
        for pdf in [*out.glob("handouts/*.pdf"), *out.glob("handouts/letter/*.pdf")]:
            write_atomically(site / pdf.relative_to(out), pdf.read_bytes())

        write_atomically(out / "kit" / kit.name, kit.read_bytes())
        _remove(out / "html")
        site.rename(out / "html")
    return out


def _kit(course: Course, cache: Path) -> Path:
    """The kit, packed again only if the exercises or mlelab itself have changed."""
    folders = [course.root / "solutions", PACKAGE, PACKAGE.with_name("autograder")]
    paths = [course.root / SETTINGS, *(path for folder in folders for path in folder.rglob("*.*"))]
    files = sorted(path for path in paths if path.is_file() and path.suffix != ".pyc")
    stamp = digest([(bytes(path), path.read_bytes()) for path in files])
    kit = cache / "kit" / stamp / Path(KIT).name
    if not kit.exists():
        print("Packing the kit", flush=True)
        _remove(cache / "kit")
        write_kit(course, kit)
    return kit


def _settings(course: Course, solutions: bool, url: str) -> dict[str, Any]:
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


def _write_pages(course: Course, site: Path, settings: dict[str, Any]) -> None:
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
    if app.statuscode:
        raise UserError("The site was not built. Mend what the warnings above name.")


def _remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
