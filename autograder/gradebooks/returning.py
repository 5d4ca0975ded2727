"""Pack the feedback in one zip, named as the system that the work came from wants it."""

import re
from pathlib import Path, PurePosixPath

from autograder.batch.records import Record
from autograder.batch.summary import section, who
from autograder.batch.text import on_disk
from autograder.files import zipped
from autograder.gradebooks.export import Export
from autograder.gradebooks.letters import LETTERS, PAGE
from autograder.gradebooks.standing import stale, unfinished
from autograder.intake.schemes import Label, recognise

NEXT_STEP = {
    "canvas": "On the assignment's page in Canvas, choose Re-Upload Submissions.",
    "moodle": "In Moodle, choose 'Upload multiple feedback files in a zip'.",
}
BY_HAND = "It has a page for each id. Give each student only their own."


def pack_feedback(folder: Path, results: Record) -> Export:
    students, scheme = results["students"], results["scheme"]
    _, labels = recognise([entry for student in students for entry in student["entries"]])
    files: dict[str, bytes] = {}
    held, unsendable, early = [], [], []
    for student in students:
        if reason := stale(student):
            held.append(f"{who(student)}: {reason}")
            continue
        page = (folder / on_disk(student["page"])).read_bytes()
        entries = {entry: labels[entry] for entry in student["entries"] if entry in labels}
        if file := _PACKERS.get(scheme, _by_id)(student, page, entries):
            files |= file
            early += [f"{who(student)}: {unfinished(student)}"] * bool(unfinished(student))
        else:
            unsendable.append(f"{who(student)}: {folder / student['page']}")
    report = [f"Feedback for {len(files)} of {len(students)}. {NEXT_STEP.get(scheme, BY_HAND)}"]
    report += section("Packed, and it tells them that marking is not finished:", early)
    report += section("Left out:", held)
    report += section("They uploaded no file that can carry it; send the page by hand:", unsendable)
    return Export(zipped(files), report, not held and not unsendable)


def _for_canvas(student: Record, page: bytes, entries: dict[str, Label]) -> dict[str, bytes]:
    """Canvas gives the student the file under the name, and so the type, of their own upload."""
    for suffix, letter in LETTERS.items():
        for entry, label in entries.items():
            prefix = entry.removesuffix(label.file)
            is_upload = re.search(rf"{re.escape(label.id)}_\d+_$", prefix)  # not a text box or URL
            if is_upload and entry.lower().endswith(suffix):
                is_ignored = entry.rpartition("_")[2].startswith("link")
                return {f"{prefix}feedback{suffix}" if is_ignored else entry: letter(student, page)}
    return {}


def _for_moodle(_student: Record, page: bytes, entries: dict[str, Label]) -> dict[str, bytes]:
    if not entries:
        return {}
    entry = min(entries)  # uploads sort before online text
    file = entries[entry].file
    return {f"{entry.removesuffix(file)}{PAGE}" if file else f"{entry}/{PAGE}": page}


def _by_id(student: Record, page: bytes, _entries: dict[str, Label]) -> dict[str, bytes]:
    return {PurePosixPath(student["page"]).name: page}


_PACKERS = {"canvas": _for_canvas, "moodle": _for_moodle}
