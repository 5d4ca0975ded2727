"""A student's feedback as a valid file of the type that they sent."""

import json
import textwrap
from collections.abc import Callable, Iterator

from autograder.batch.records import Record, all_marks
from autograder.batch.text import printable
from autograder.files import zipped

PAGE = "feedback.html"


def _lines(student: Record) -> Iterator[str]:
    """Markdown that reads well as plain text. What anyone typed is indented, so it stays text."""
    yield from ["# Feedback", ""]
    if student["score"] is None:
        yield "Marking is not finished, so there is no total yet."
    else:
        waiting = f", with {student['pending']} still to be marked" * bool(student["pending"])
        yield f"Total: {student['score']} out of {student['max_score']}{waiting}."
    yield from _quoted("About your files:", "\n".join(student["unread"]))
    for name, mark in all_marks(student).items():
        score = "to be marked," if mark["score"] is None else mark["score"]
        extra = " (extra credit)" * mark.get("extra_credit", False)
        yield from ["", f"## {name}: {score} out of {mark['max_score']}{extra}"]
        if mark["status"] == "missing":
            yield from ["", "No answer was found."]
        elif "automatic" in mark and "text" not in mark:
            yield from ["", "Your marker set this mark by hand."]
        yield from _quoted("The automatic check says:", mark.get("feedback", ""))
        yield from _quoted("Your marker says:", mark.get("comment", ""))


def _quoted(title: str, text: str) -> Iterator[str]:
    if text:
        yield from ["", title, ""]
    for line in map(printable, text.splitlines()):
        yield from (f"    {part}" for part in textwrap.wrap(line, 84, break_long_words=False))


def _text(student: Record, _page: bytes) -> bytes:
    return "".join(f"{line}\n" for line in _lines(student)).encode()


def _comments(student: Record, _page: bytes) -> bytes:
    return "".join(f"# {line}".rstrip() + "\n" for line in _lines(student)).encode()


def _notebook(student: Record, page: bytes) -> bytes:
    cell = {"cell_type": "markdown", "metadata": {}, "source": _text(student, page).decode()}
    return json.dumps(
        {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}
    ).encode()


# From a record and its page. The best come first, for a student who sent several files.
LETTERS: dict[str, Callable[[Record, bytes], bytes]] = {
    ".zip": lambda _, page: zipped({PAGE: page}),
    ".html": lambda _, page: page,
    ".ipynb": _notebook,
    ".py": _comments,
    ".md": _text,
    ".txt": _text,
    ".r": _comments,
    ".rmd": _text,
    ".qmd": _text,
}
