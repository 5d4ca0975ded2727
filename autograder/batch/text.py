"""Make students' text harmless in a terminal, a spreadsheet or a file name."""

import os
import re

from autograder.digest import digest

LONGEST_LINE = 200
# In some countries a spreadsheet starts a new cell at a semicolon.
FORMULA_START = re.compile(r"""(^|;)(?=[\s"]*[-+=@])""")
UNSAFE_IN_NAME = re.compile(
    r"[^\w .,'()@+-]|^[ .-]|^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))", re.IGNORECASE
)
LONGEST_NAME = 50  # characters; each may take four of a file name's 255 bytes


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in re.sub(r"\s", " ", text))


def short_line(text: str) -> str:
    """Cut in the middle, because a cause usually comes after a path."""
    half = LONGEST_LINE // 2
    return printable(text if len(text) <= LONGEST_LINE else f"{text[: half - 3]}...{text[-half:]}")


def spreadsheet_text(text: str) -> str:
    return FORMULA_START.sub(r"\1'", printable(text))


def file_stem(id_: str, clashes: bool = False) -> str:
    """The id itself where every system allows it. Different ids get different stems."""
    stem = UNSAFE_IN_NAME.sub("_", id_)[:LONGEST_NAME]
    return f"{stem}~{digest(id_)[:12]}" if clashes or stem != id_ else stem


def on_disk(name: str) -> str:
    """A file name that is stored as UTF-8 whatever the locale."""
    return os.fsdecode(name.encode())
