"""Make every handout, redoing only what has changed."""

import json
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from html import escape
from importlib.metadata import version
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from autograder.authoring.assignment import Assignment
from autograder.digest import digest
from autograder.errors import UserError
from autograder.files import write_atomically
from mlelab.course import Course
from mlelab.publish import BOOK
from mlelab.publish.handouts.contents import Contents, article
from mlelab.publish.handouts.documents import Document, Edition
from mlelab.publish.handouts.page import Page, convert_page
from mlelab.publish.handouts.press import Press
from mlelab.publish.handouts.typesetting import PAPERS, compiler, styled, typeset


def build_handouts(
    course: Course, html: Path, out: Path, solutions: bool, presses: dict[str, Press]
) -> None:
    """Typeset the site in `html` as PDFs in `out`. Any other PDF there is removed."""
    contents = Contents.read(course.root)
    memo = Memo(out.with_name(f".{out.name}.json"))

    def page(name: str, text: str) -> Page:
        key = digest(name, text, str(solutions))
        memo.new[key] = memo.old.get(key) or asdict(convert_page(name, text, solutions))
        return Page(**memo.new[key])

    def pdf(path: Path, document: Document, paper: str) -> None:
        source = styled(document.source)
        images = {image: (html / image).read_bytes() for image in document.images}
        key = digest(paper, source, images)
        if not path.is_file() or memo.old.get(key) != digest(path.read_bytes()):
            path.unlink(missing_ok=True)
            if document.name == BOOK:
                write_atomically(path, presses[paper].typeset(path.name, source, images))
            else:
                write_atomically(path, typeset(path.name, source, compiler(paper, html)))
        memo.new[key] = digest(path.read_bytes())

    # pandoc and Typst both work outside Python's lock, so threads use every core.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        pages = list(pool.map(lambda name: page(name, article(html, name)), contents.parts))
        edition = Edition(contents, pages, solutions)
        documents = [edition.book(), *map(edition.chapter, pages)]  # the slowest goes first
        for assignment in map(course.assignment, course.names):
            opening = page(f"solutions/{assignment.name}", _opening(assignment))
            for answers in sorted({False, solutions}):
                documents.append(edition.worksheet(assignment, opening, answers))
        _refuse_namesakes(documents)
        jobs = {
            out / folder / f"{document.name}.pdf": (document, paper)
            for document in documents
            for paper, folder in PAPERS.items()
        }
        for stale in {old for f in PAPERS.values() for old in (out / f).glob("*.pdf")} - set(jobs):
            stale.unlink()
        running = [pool.submit(pdf, path, *job) for path, job in jobs.items()]
        for job in reversed(running):  # so that an error names its chapter, not the whole book
            job.result()
    memo.save()


class Memo:
    """What the last build made from each input. It is void once the tools have changed."""

    def __init__(self, path: Path) -> None:
        code = [file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.*"))]
        self.tools = digest(version("typst"), version("pypandoc-binary"), *code)
        self.path = path
        self.old: dict[str, Any] = {}
        self.new: dict[str, Any] = {}
        with suppress(OSError, ValueError):
            self.old = json.loads(path.read_bytes()).get(self.tools, {})

    def save(self) -> None:
        write_atomically(self.path, json.dumps({self.tools: self.new}, sort_keys=True))


def _opening(assignment: Assignment) -> str:
    markdown = MarkdownIt().use(dollarmath_plugin, renderer=lambda tex, _: rf"\({escape(tex)}\)")
    return f"<h1>{escape(assignment.title)}</h1>{markdown.render(assignment.introduction)}"


def _refuse_namesakes(documents: list[Document]) -> None:
    name, count = Counter(document.name for document in documents).most_common(1)[0]
    if count > 1:
        raise UserError(f"Two handouts would be called {name}.pdf. Rename a chapter's file.")
