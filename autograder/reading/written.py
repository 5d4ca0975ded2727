"""Find the answer to a written question, wherever the student typed it."""

import ast
import inspect
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from autograder.reading.documents import Cell, plain_stem
from autograder.reading.statements import split

PLACEHOLDER = "Replace this line with your answer."
TEMPLATE_LINE = re.compile(rf"[*_]?{re.escape(PLACEHOLDER[:-1])}\.?[*_]?|^YOUR ANSWER HERE$", re.M)
ANSWER_TO = r"^[^\w\n]*_*(?:Your|My)\s+answer\s+to\s+"
MID_SENTENCE = r"(?<=Exercise\n)|(?<=[\w,]\n)Exercise [\d.]+[^:\d.]"  # a wrapped cross-reference
LABEL_WORD = r"(?:Exercise|Ex|Question|Q|Problem|Answer(?: to| for)?)[.: ]*"
LABEL = rf"^(?!{MID_SENTENCE})[#*_>( \t-]*(?:{LABEL_WORD})*"
POINTS_LINE = re.compile(r"\*.*\d points?\.\*")
LONG_STRING = re.compile(r"(\"\"\"|''')(.*?)\1", re.DOTALL)
MAX_PLACES = 20  # in one file at which one answer may start


class Written(NamedTuple):
    origin: str
    text: str


def answer_template(number: str) -> str:
    return f"**Your answer to {number}**\n\n*{PLACEHOLDER}*"


def find_written(files: Mapping[str, list[Cell]], name: str, heading: str) -> list[Written]:
    return _distinct(_Question(name, heading).in_files(files))


def find_stray(
    files: Mapping[str, list[Cell]], name: str, heading: str, asked: str
) -> list[Written]:
    """What follows the question's number, however it is labelled, less the question's own lines."""
    ours = {row.strip() for row in [heading.partition(" ")[2], *asked.split("\n")]} - {""}

    def is_theirs(row: str) -> bool:
        return row.strip() not in ours and not POINTS_LINE.fullmatch(row.strip())

    return _distinct(
        Written(origin, "\n".join(filter(is_theirs, text.split("\n"))))
        for origin, text in _Question(name, heading, any_label=True).in_files(files)
    )


def _distinct(found: Iterable[Written]) -> list[Written]:
    distinct: dict[str, Written] = {}
    for origin, text in found:
        if text := TEMPLATE_LINE.sub("", text).strip():
            distinct.setdefault(" ".join(text.split()), Written(origin, text))
    return list(distinct.values())


class _Question:
    def __init__(self, name: str, heading: str, any_label: bool = False) -> None:
        self.name = name
        number, _, title = map(re.escape, heading.partition(" "))
        number += r"(?!\.?[^\W_])"
        flags = re.MULTILINE | re.IGNORECASE
        label = LABEL if any_label else ANSWER_TO
        self.marker = re.compile(rf"{label}{number}[*_:.)]*", flags)
        self.heading = re.compile(rf"^#+ +{number}[.: ]*(?:{title}.*)?$", flags)
        end = rf"^## +(?:(?!{number})\d+\.\d|Hand in\b)|{ANSWER_TO}\d"
        self.end = re.compile(end + rf"|{LABEL}[1-9]\d?\.[1-9]\b" * any_label, flags)

    def in_files(self, files: Mapping[str, list[Cell]]) -> Iterator[Written]:
        for path, cells in sorted(files.items()):
            if any(cell.place != path for cell in cells):
                yield from self.in_notebook(cells)
            elif cells and cells[-1].kind == "text":
                yield from self.in_text(cells[-1], plain_stem(path) == self.name.casefold())
            elif cells:
                yield from self.in_script(cells[0])

    def in_notebook(self, cells: list[Cell]) -> Iterator[Written]:
        starts = [
            i for i, c in enumerate(cells) if self.name in c.labels or self.marker.search(c.text)
        ]
        asked = next((i for i, cell in enumerate(cells) if self.heading.search(cell.text)), None)
        if asked is not None and asked not in starts:
            # The marker is gone, or the student wrote in cells of their own above it.
            stop = next((index for index in starts if index > asked), None)
            yield from self._run_on(cells[asked + 1 : stop])
        for index in starts[-MAX_PLACES:]:
            cell = cells[index]
            *above, below = self.marker.split(_prose(cell), 1)
            if any(self.end.search(text) or self.heading.search(text) for text in above):
                above = []  # the cell was merged with the question or with another answer
            first = Cell(cell.place, "text", "".join([*above, below]))
            yield from self._run_on([first, *cells[index + 1 :]])

    def _run_on(self, cells: list[Cell]) -> Iterator[Written]:
        parts = []
        for cell in cells:
            text = _prose(cell)
            end = self.end.search(text)
            parts.append(text[: end.start()] if end else text)
            if end:
                break
        if parts:
            yield Written(cells[0].place, "\n\n".join(filter(None, map(str.strip, parts))))

    def in_text(self, cell: Cell, is_own: bool) -> Iterator[Written]:
        answers = self.marker.split(cell.text)[1:]
        if not answers:
            # With the marker gone nothing tells question from answer, so both are kept.
            answers = self.heading.split(cell.text)[1:] or [cell.text] * is_own
        for text in answers:
            yield from self._run_on([Cell(cell.place, "text", text)])

    def in_script(self, cell: Cell) -> Iterator[Written]:
        """Comments after the marker, or a string that holds it or follows it."""
        strings = {
            statement.line: inspect.cleandoc(value.value)
            for statement in (split(cell.text, cell.place) if "answer" in cell.text.lower() else [])
            if isinstance(value := getattr(statement.node, "value", None), ast.Constant)
            and isinstance(value.value, str)
        }
        line, counted = 1, 0
        for match in LONG_STRING.finditer(cell.text):
            # As typed: Colab exports prose in plain strings, where Python would spoil \theta.
            line, counted = line + cell.text.count("\n", counted, match.start()), match.start()
            strings[line] = inspect.cleandoc(match[2])
        texts = [text for string in strings.values() for text in self.marker.split(string)[1:]]
        rows = cell.text.split("\n")
        marked = [i for i, row in enumerate(rows) if _is_comment(row) and self.marker.match(row)]
        for index in marked[-MAX_PLACES:]:
            comments = list(takewhile(_is_comment, rows[index:]))
            text = self.marker.split(_uncomment(comments), 1)[-1]
            texts.append(f"{text}\n{strings.get(index + len(comments) + 1, '')}")
        for text in texts:
            yield from self._run_on([Cell(cell.place, "text", text)])


def _prose(cell: Cell) -> str:
    rows = cell.text.split("\n")
    return _uncomment(rows) if cell.kind == "code" and all(map(_is_comment, rows)) else cell.text


def _is_comment(row: str) -> bool:
    return row.lstrip()[:1] in {"", "#"}


def _uncomment(rows: list[str]) -> str:
    """Without the comment signs, and without the cell dividers of an exported notebook."""
    kept = (row for row in rows if not re.match(r"# (%%|In\[)", row))
    return "\n".join(re.sub(r"^\s*#(?!#) ?", "", row) for row in kept)
