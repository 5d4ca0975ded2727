"""Write the instructor's two pages, unless they are current."""

from collections.abc import Callable, Sequence
from pathlib import Path

from autograder.batch.pages import first_line, template
from autograder.batch.records import Record
from autograder.digest import digest
from autograder.files import write_atomically
from autograder.judging.key import AssignmentKey
from autograder.marking.report import class_figures
from autograder.marking.rows import MARKS, sheet_id

WRITTEN, REPORT = "written.html", "report.html"


def write_pages(folder: Path, key: AssignmentKey, students: Sequence[Record]) -> None:
    code = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.*"))]
    titles = [key.title, *((item.number, item.title) for item in key.items)]
    stamp = f"<!doctype html><!-- {digest(code, titles, key.questions, students)} -->\n"
    extras: dict[str, Callable[[], Record]] = {
        WRITTEN: _for_marking,
        REPORT: lambda: class_figures(students, key),
    }
    for name, extra in extras.items():
        if first_line(folder / name) != stamp:
            page = template(f"marking/{name}.jinja").render(key=key, students=students, **extra())
            write_atomically(folder / name, stamp + page)


def _for_marking() -> Record:
    from autograder.marking.prose import authors_prose, students_prose  # slow to import

    return {"ours": authors_prose, "theirs": students_prose, "sheet": MARKS, "sheet_id": sheet_id}
