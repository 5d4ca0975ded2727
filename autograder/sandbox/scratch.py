"""A run's scratch folder: fill it, measure it and remove it, whatever was done to it."""

import os
import shutil
import stat
import tempfile
import uuid
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from autograder.sandbox.terms import MB, Ending, Limits, SandboxFault

MAX_FILES = 1000


class Scratch:
    """A fresh folder in `parent`. The files that it starts with are not charged to the run."""

    def __init__(self, parent: Path, files: Mapping[str, bytes], limits: Limits) -> None:
        self.path = Path(tempfile.mkdtemp(dir=parent))
        self.max_bytes = limits.scratch_mb * MB + sum(map(len, files.values()))
        self._max_files = MAX_FILES + sum(len(Path(name).parts) for name in files)
        self._limits = limits
        self._files = files

    def __enter__(self) -> "Scratch":
        try:
            for name, content in self._files.items():
                target = self.path / name
                if Path(name).anchor or ".." in Path(name).parts:
                    raise SandboxFault(f"The file name {name!r} leads out of the scratch folder.")
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content)
        except BaseException:
            remove(self.path)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        remove(self.path)

    def overflow(self, nameless: Iterable[int] = ()) -> Ending | None:
        """The limit that has been passed, if any. `nameless` has sizes of deleted, open files."""
        size, count, folders = sum(nameless), 0, [str(self.path)]
        while folders:
            try:
                with os.scandir(folders.pop()) as entries:
                    for entry in entries:
                        count += 1
                        if count > self._max_files:
                            return "scratch", f"made more than {MAX_FILES} files"
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
                        else:
                            size += entry.stat(follow_symlinks=False).st_size
            except (FileNotFoundError, NotADirectoryError):
                continue  # the child is still at work
            except OSError:
                return "scratch", "made a folder that is unreadable or too deeply nested"
        if size > self.max_bytes:
            return "scratch", f"wrote more than {self._limits.scratch_mb} MB of files"
        return None


def remove(folder: Path) -> None:
    """Delete a folder, even one with locked folders inside or nested beyond the longest path."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        while entries := list(folder.iterdir()):
            for entry in entries:
                if _unlock(entry):
                    for inner in list(entry.iterdir()):  # lift them, so that paths stay short
                        _unlock(inner)
                        inner.rename(folder / uuid.uuid4().hex)
                    entry.rmdir()
                else:
                    entry.unlink()
        folder.rmdir()


def _unlock(path: Path) -> bool:
    """Give a folder's owner full access to it. False for anything else, links included."""
    is_folder = stat.S_ISDIR(path.lstat().st_mode)
    if is_folder:
        path.chmod(0o700)
    return is_folder
