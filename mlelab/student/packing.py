"""Check a folder of work and pack it into one zip to hand in."""

from pathlib import Path

from autograder.errors import UserError
from autograder.files import write_atomically, zipped
from mlelab.student.saved import Saved


def pack(folder: Path) -> str:
    """Write the zip in the folder, and return what to tell the student."""
    if folder.is_file():
        raise UserError(f"{folder} is a file. Give the folder that holds your work.")
    saved = Saved(folder)
    if len(names := saved.assignments()) > 1:
        raise UserError(f"{folder} holds {', '.join(names)}. Give one assignment's folder.")
    report = next(saved.reports())
    path = saved.folder / f"{names[0]}-handin.zip"
    write_atomically(path, zipped(saved.contents.files))
    blanks = f"Still blank: {', '.join(report.blanks)}." if report.blanks else "Nothing is blank."
    return f"{report.table()}\n\n{blanks}\nPacked your files, as last saved. Hand in {path}"
