"""Links to the files that `mlelab build` copies into the site: notebooks, kit and PDFs."""

from pathlib import Path, PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import ReferenceRole
from sphinx.util.osutil import relative_uri

from mlelab.course import Course
from mlelab.publish import BOOK, KIT_DOWNLOAD
from mlelab.publish.site.exercise import exercise_box

PAPERS = {"A4": "handouts", "Letter": "handouts/letter"}


def connect(app: Sphinx) -> None:
    app.add_role("course-file", CourseFile())
    app.connect("doctree-read", _add_chapter_links)


class CourseFile(ReferenceRole):
    """{course-file}`the kit <downloads/mlelab-kit.zip>`"""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        if self.target not in (files := _files(self.env)):
            message = f"The site has no file '{self.target}'. It has {', '.join(files)}."
            logging.getLogger(__name__).warning(message, location=self.get_location())
        if not self.config.course_files:
            return [nodes.Text(self.title)], []
        return [_link(self.env, self.title, self.target)], []


def _files(env: BuildEnvironment) -> list[str]:
    names = Course(Path(env.srcdir)).names
    pages = [PurePosixPath(page).name for page in sorted(env.found_docs - {env.config.root_doc})]
    handouts = [*pages, *(f"{name}-worksheet" for name in names), BOOK]
    pdfs = [f"{folder}/{name}.pdf" for folder in PAPERS.values() for name in handouts]
    return [KIT_DOWNLOAD, *(f"downloads/{name}.ipynb" for name in names), *pdfs]


def _link(env: BuildEnvironment, text: str, path: str) -> nodes.reference:
    uri = relative_uri(env.docname, path)
    return nodes.reference(text=text, refuri=uri, classes=["course-file"])


def _add_chapter_links(app: Sphinx, doctree: nodes.document) -> None:
    env, title = app.env, doctree.next_node(nodes.title)
    if not app.config.course_files or env.docname == app.config.root_doc or title is None:
        return
    assignments = dict.fromkeys(box["assignment"] for box in doctree.findall(exercise_box))
    targets = {f"Notebook: {name}.ipynb": f"downloads/{name}.ipynb" for name in assignments}
    targets["Exercise kit"] = KIT_DOWNLOAD
    for paper, folder in PAPERS.items():
        targets[f"PDF, {paper}"] = f"{folder}/{PurePosixPath(env.docname).name}.pdf"
    bar = nodes.paragraph(classes=["chapter-links"])
    for text, path in targets.items():
        bar += [_link(env, text, path), nodes.Text(" ")]
    title.parent.insert(title.parent.index(title) + 1, bar)
