"""A process that typesets the whole book on one paper.

Typst lays a document out four times as fast if it has just laid out a similar one. So while the
site is being built, and cores are idle, a press goes through the last build's book.
"""

import os
import pickle
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from autograder.errors import UserError
from autograder.files import write_atomically
from mlelab.publish.handouts.typesetting import PAPERS, compiler, typeset

SOURCE = "book.typ"


class Press(subprocess.Popen[bytes]):
    def __init__(self, paper: str, folder: Path) -> None:
        super().__init__(
            [sys.executable, "-Xutf8", "-m", __name__, paper, folder.resolve()],
            cwd=Path(__file__).parents[3],  # so that it finds this mlelab and no other
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def typeset(self, name: str, source: bytes, images: dict[str, bytes]) -> bytes:
        pdf, fault = self.communicate(pickle.dumps((name, images | {SOURCE: source})))
        if self.returncode:
            raise UserError(fault.decode(errors="replace").strip() or f"Typst stopped on {name}.")
        return pdf


@contextmanager
def presses(folder: Path) -> Iterator[dict[str, Press]]:
    """One for each paper. They keep the last book in `folder`."""
    with ExitStack() as stack:
        started = {paper: stack.enter_context(Press(paper, folder / paper)) for paper in PAPERS}
        for press in started.values():
            stack.callback(press.kill)  # the book may not have changed, or the site may have failed
        yield started


def _serve(paper: str, folder: Path) -> None:
    if sys.platform != "win32" and (folder / SOURCE).exists():
        os.nice(10)  # the site comes first
    folder.mkdir(parents=True, exist_ok=True)
    typst = compiler(paper, folder)
    with suppress(Exception):  # there may be no last book, or half of one
        typeset(SOURCE, folder / SOURCE, typst)

    name, files = pickle.load(sys.stdin.buffer)
    shutil.rmtree(folder)
    for path, content in files.items():
        if (folder / path).resolve().is_relative_to(folder):  # Typst will refuse any other
            write_atomically(folder / path, content)
    try:
        sys.stdout.buffer.write(typeset(name, folder / SOURCE, typst))
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _serve(sys.argv[1], Path(sys.argv[2]))
