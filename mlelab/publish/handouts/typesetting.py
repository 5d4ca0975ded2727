"""Run Typst with no font of the machine's, so that every machine makes the same pages."""

from functools import cache
from pathlib import Path

import matplotlib as mpl
import typst

from autograder.errors import UserError

STYLE = Path(__file__).with_name("style.typ")


@cache
def fonts() -> typst.Fonts:
    """Typst's own, and Matplotlib's DejaVu for the symbols that they lack."""
    folder = Path(mpl.get_data_path(), "fonts", "ttf")
    return typst.Fonts(include_system_fonts=False, font_paths=[str(folder)])


def typeset(name: str, source: str, paper: str, html: Path) -> bytes:
    """Images are found in `html`. Typst refuses a document that would break PDF/UA-1."""
    compiler = typst.Compiler(root=html, font_paths=fonts(), sys_inputs={"paper": paper})
    try:
        pdf = compiler.compile(STYLE.read_bytes() + source.encode(), pdf_standards="ua-1")
    except typst.TypstError as error:
        raise UserError(f"{name} cannot be typeset: {error.message}") from error
    assert isinstance(pdf, bytes)
    return pdf
