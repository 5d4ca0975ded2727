"""Tell what each file is, and turn scripts, notebooks and text into cells."""

import io
import json
import re
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from autograder.reading.magics import restore_colab_cells

MAX_CHARACTERS = 1_000_000  # of code and prose in one file; a notebook's outputs do not count
MAX_CELLS = 5000

PROSE = {".md", ".markdown", ".txt", ".text", ".qmd", ".rmd", ""}
DATA = {".csv", ".tsv", ".txt", ".dat", ".json", ".xlsx", ".xls", ".npy", ".npz", ".parquet"}
_KINDS = {
    "an R script, not Python": ".r .rmd .qmd .rnw",
    "R data, not Python code": ".rdata .rda .rds",
    "a PDF": ".pdf",
    "a Word or other word-processor document": ".doc .docx .odt .rtf .pages",
    "a web page (an HTML export or a text box)": ".html .htm .mhtml",
    "a picture": ".png .jpg .jpeg .gif .heic .svg .tif .tiff .bmp .webp",
    "compiled Python, not its source": ".pyc",
    "a shortcut to a file, not the file itself": ".lnk .url .webloc .gdoc",
    "a MATLAB or Julia script, not Python": ".m .mlx .jl",
}
KIND_OF_SUFFIX = {suffix: kind for kind, group in _KINDS.items() for suffix in group.split()}
KIND_OF_START = {  # for a file that was given the ending that was asked for, not converted
    b"%PDF": "a PDF",
    b"pk\x03\x04": "a zip or a Word document",
    b"{\\rtf": "rich text, not plain text",
    b"<!doctype html": "a web page (an HTML export)",
    b"<html": "a web page (an HTML export)",
    b"\xff\xfe": "saved as UTF-16, not UTF-8",
    b"\xfe\xff": "saved as UTF-16, not UTF-8",
}
PYTHON_FUNCTION = re.compile(r"^[ \t]*def \w+ *\(", re.MULTILINE)
R_FUNCTION = re.compile(r"^[\w.]+ *(<-|=) *function *\(", re.MULTILINE)


class Unusable(Exception):
    """Completes the sentence "<file> is ..."."""


@dataclass(frozen=True)
class Cell:
    place: str  # "lab.ipynb, cell 7" or "lab.py"
    kind: str  # "code" or "text"
    text: str
    labels: tuple[object, ...] = ()  # the cell's id and its nbgrader id


def read_cells(path: str, data: bytes) -> list[Cell]:
    """The file's cells: none for data, one for a script or for text."""
    suffix = PurePosixPath(path).suffix.lower()
    is_python_report = suffix in PROSE and b"```{python" in data  # Quarto or R Markdown
    if suffix in KIND_OF_SUFFIX and not is_python_report:
        raise Unusable(KIND_OF_SUFFIX[suffix])
    if suffix in DATA - {".txt", ".json"}:
        return []
    for start, kind in KIND_OF_START.items():
        if data[:200].lstrip().lower().startswith(start.lower()):
            raise Unusable(kind)
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", errors="replace").read()
    if not text.strip():
        raise Unusable("empty")
    cells = _cells(path, suffix, text)
    if sum(len(cell.text) for cell in cells) > MAX_CHARACTERS:
        raise Unusable(f"over the limit of {MAX_CHARACTERS:,} characters of code and text")
    if len(cells) > MAX_CELLS:
        raise Unusable(f"over the limit of {MAX_CELLS:,} cells")
    code = "\n".join(cell.text for cell in cells if cell.kind == "code")
    if R_FUNCTION.search(code) and not PYTHON_FUNCTION.search(code):
        raise Unusable("written in R, not Python")
    return cells


def _cells(path: str, suffix: str, text: str) -> list[Cell]:
    is_json = text.lstrip().startswith("{")
    if is_json and (suffix == ".ipynb" or '"cell_type"' in text):
        return _notebook(path, text)
    if suffix == ".json":
        return []
    if "\0" in text.rstrip("\0"):
        raise Unusable("not a text file")
    script = Cell(path, "code", restore_colab_cells(text.rstrip("\0")))
    if suffix in {".py", ".pyw", ".ipy"}:
        return [script]
    if PYTHON_FUNCTION.search(text):  # a script under another ending, such as lab.py.txt
        return [script, Cell(path, "text", text)] if suffix in PROSE else [script]
    if suffix in PROSE:
        return [Cell(path, "text", text)]
    raise Unusable("not a notebook" if suffix == ".ipynb" else "not a script, a notebook or text")


def _notebook(path: str, text: str) -> list[Cell]:
    try:
        notebook = json.loads(text, strict=False)
        if "worksheets" in notebook:
            # Only old formats need nbformat, which is slow to import and strict about metadata.
            import nbformat

            notebook = nbformat.convert(nbformat.reader.reads(text), 4)
        return [
            _cell(f"{path}, cell {number}", cell)
            for number, cell in enumerate(notebook["cells"], start=1)
            if isinstance(cell, dict)
        ]
    except Exception as error:  # JSON of any shape may arrive
        raise Unusable("a truncated or damaged notebook") from error


def _cell(place: str, cell: dict[str, Any]) -> Cell:
    grade_id: Any = cell
    for key in ("metadata", "nbgrader", "grade_id"):
        grade_id = grade_id.get(key) if isinstance(grade_id, dict) else None
    text = re.sub(r"\r\n?", "\n", "".join(cell.get("source") or "")).lstrip("\ufeff")
    text = text.encode(errors="replace").decode()  # JSON can spell half a character
    kind = "code" if cell.get("cell_type") == "code" else "text"
    return Cell(place, kind, text, (cell.get("id"), grade_id))


def plain_stem(path: str) -> str:
    """The name before a browser, an LMS or a file manager marked the file as a copy."""
    stem = PurePosixPath(path).name.split(".")[0].casefold()
    return re.sub(r"^copy of |( ?\(\d+\)|[- ]\d+|[- _]+copy ?\d*|-[\da-f-]{36})+$", "", stem)
