"""Wait for a student to save a file."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PAUSE = 0.25  # seconds


def saves(folder: Path) -> Iterator[None]:
    """Yield now, and again whenever work in the folder or the folders just inside it changes."""
    seen = None
    while True:
        with suppress(FileNotFoundError):  # editors replace a file when they save it
            paths = [*folder.glob("*.*"), *folder.glob("[!.]*/*.*")]
            now = {p: p.stat().st_mtime_ns for p in paths if p.suffix in (".py", ".ipynb", ".md")}
            if now != seen:
                seen = now
                yield
        time.sleep(PAUSE)
