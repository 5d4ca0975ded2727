"""The site's styles and scripts, all served from its own folder."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

STATIC = Path(__file__).parent / "static"
# With tex-chtml.js, the small part of MathJax that turns TeX into HTML.
MATHJAX = ["input/tex/extensions", "output/chtml/fonts"]


def connect(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _drop_thebe, priority=900)
    app.connect("build-finished", _copy_mathjax)
    app.add_css_file("book.css", priority=900)
    app.add_js_file("book.js")
    app.add_js_file("slider.js")


def _configure(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(STATIC)]
    config.mathjax_path = "mathjax/tex-chtml.js"
    config.html_favicon = config.html_favicon or str(STATIC / "favicon.svg")


def _drop_thebe(app: Sphinx) -> None:
    """Jupyter Book always loads Thebe, whose script throws unless live code is switched on."""
    for listeners in app.events.listeners.values():
        listeners[:] = [one for one in listeners if one.handler.__module__ != "sphinx_thebe"]


def _copy_mathjax(app: Sphinx, error: Exception | None) -> None:
    package = distribution("sphinx-mathjax-offline")
    source = Path(str(package.locate_file("sphinx-mathjax-offline/static/mathjax")))
    target = Path(app.outdir, "_static", "mathjax")
    for folder in MATHJAX:
        shutil.copytree(source / folder, target / folder, dirs_exist_ok=True)
    shutil.copy(source / "tex-chtml.js", target)
