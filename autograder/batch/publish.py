"""From cached findings to results.json, grades.csv and the feedback pages. It runs no code."""

import csv
import io
import json
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec

from autograder.batch import feedback
from autograder.batch.folder import ABSENT, FEEDBACK, FORMAT, GRADES, RESULTS, OutFolder
from autograder.batch.pages import first_line
from autograder.batch.records import Record, Student, all_marks, record
from autograder.batch.text import file_stem, on_disk, spreadsheet_text
from autograder.files import write_atomically
from autograder.judging.key import AssignmentKey


def publish(
    out: OutFolder,
    key: AssignmentKey,
    students: Sequence[Student],
    about: Record,
    amend: Callable[[Record], Record],
) -> Record:
    """Write everything, and return the results. `about` has facts about the run as a whole."""
    pages = _page_names([student.id for student in students])
    _set_aside_other_pages(out.path, set(map(on_disk, pages.values())))
    records = []
    for student in students:
        findings = out.findings(student.id)
        result = amend(record(student, findings, key))
        result["page"] = f"{FEEDBACK}/{pages[student.id]}"
        path = out.path / on_disk(result["page"])
        if first_line(path) != feedback.first_line(result, findings, key):
            write_atomically(path, feedback.page(result, findings, key))
            (out.path / ABSENT / path.name).unlink(missing_ok=True)
        records.append(result)
    absent = [_absent(earlier) for earlier in out.earlier if earlier["id"] not in pages]
    results = {"format": FORMAT, "assignment": key.name, **about}
    results |= {"students": records, "absent": absent}
    # Indenting with json itself takes several times the time and memory.
    write_atomically(out.path / RESULTS, msgspec.json.format(json.dumps(results), indent=1) + "\n")
    write_atomically(out.path / GRADES, _grades(records, key))
    return results


def _page_names(ids: list[str]) -> dict[str, str]:
    spellings = Counter(id_.casefold() for id_ in ids)  # many disks ignore case
    return {id_: f"{file_stem(id_, clashes=spellings[id_.casefold()] > 1)}.html" for id_ in ids}


def _set_aside_other_pages(out: Path, current: set[str]) -> None:
    for path in list((out / FEEDBACK).glob("*.html")):
        if path.name not in current and first_line(path).startswith(feedback.OPENING):
            (out / ABSENT).mkdir(exist_ok=True)
            path.replace(out / ABSENT / path.name)


def _absent(earlier: Record) -> Record:
    return earlier | {"page": earlier.get("page", "").replace(f"{FEEDBACK}/", f"{ABSENT}/")}


def _grades(records: list[Record], key: AssignmentKey) -> bytes:
    totals = ["id", "name", "score", "max_score", "pending"]
    rows: list[list[object]] = [[*totals, *key.names, "flags"]]
    for student in records:
        marks = all_marks(student)
        scores = [marks[name]["score"] for name in key.names]
        rows.append([*(student[name] for name in totals), *scores, " | ".join(student["flags"])])
    table = io.StringIO()
    csv.writer(table).writerows(
        [spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return table.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
