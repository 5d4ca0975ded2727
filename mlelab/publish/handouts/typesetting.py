"""Run Typst with no font of the machine's, so that every machine makes the same pages."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import TypeVar

import typst

from autograder.errors import UserError

PAPERS = {"a4": ".", "us-letter": "letter"}  # and their folders
STYLE = Path(__file__).with_name("style.typ")
Source = TypeVar("Source", bytes, Path)


@cache
def fonts() -> typst.Fonts:
    """Typst's own, and Matplotlib's DejaVu for the symbols that they lack."""
    folder = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
    return typst.Fonts(include_system_fonts=False, font_paths=[str(folder)])


def styled(source: str) -> bytes:
    return STYLE.read_bytes() + source.encode()


def compiler(paper: str, root: Path) -> typst.Compiler:
    """Images are found in `root`."""
    return typst.Compiler(root=root, font_paths=fonts(), sys_inputs={"paper": paper})


def typeset(name: str, source: Source, using: typst.Compiler) -> bytes:
    """Typst refuses a document that would break PDF/UA-1."""
    try:
        pdf = using.compile(source, pdf_standards="ua-1")
    except typst.TypstError as error:
        raise UserError(f"{name} cannot be typeset: {error.message}") from error
    assert isinstance(pdf, bytes)
    return pdf
