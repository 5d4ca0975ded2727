"""Watch a forked child from outside, through /proc."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from autograder.sandbox.scratch import Scratch
from autograder.sandbox.terms import Ending, Limits

TICK = 0.05
MAX_THREADS = 64
MAX_IDLE_SECONDS = 15
_STATE, _USER_TIME, _SYSTEM_TIME, _THREADS = 0, 11, 12, 17  # in /proc/*/stat, after the name


class Watch:
    def __init__(self, pid: int, limits: Limits, scratch: Scratch) -> None:
        self._process = Path("/proc", str(pid))
        self._limits = limits
        self._scratch = scratch
        self._idle_seconds = 0.0

    def is_dead(self) -> bool:
        fields = _status(self._process)
        return not fields or fields[_STATE] == b"Z"

    def breach(self) -> Ending | None:
        """The limit that the child has passed, if any. To be called at most once a tick."""
        fields = _status(self._process)
        if not fields:
            return None
        used = int(fields[_USER_TIME]) + int(fields[_SYSTEM_TIME])
        if used / os.sysconf("SC_CLK_TCK") > self._limits.cpu_seconds:
            return self._limits.out_of_cpu
        if int(fields[_THREADS]) > MAX_THREADS:
            return "memory", f"started more than {MAX_THREADS} threads"
        # Only ticks seen idle count, so neither a busy machine nor a suspended one fails a child.
        if not self._wants_to_run():
            self._idle_seconds += TICK
            if self._idle_seconds > (most := min(self._limits.cpu_seconds, MAX_IDLE_SECONDS)):
                return "wall", f"slept or waited for more than {most:g} s"
        return self._scratch.overflow(self._nameless_files())

    def _wants_to_run(self) -> bool:
        """Whether any thread is running, or is waiting for a processor or for the disk."""
        with suppress(OSError):
            threads = (self._process / "task").iterdir()
            return any(_status(thread)[:1] in ([b"R"], [b"D"]) for thread in threads)
        return False

    def _nameless_files(self) -> Iterable[int]:
        sizes = {}
        with suppress(OSError):
            for link in (self._process / "fd").iterdir():
                with suppress(OSError):
                    file = link.stat()
                    if stat.S_ISREG(file.st_mode) and file.st_nlink == 0:
                        sizes[file.st_ino] = file.st_size
        return sizes.values()


def _status(task: Path) -> list[bytes]:
    try:
        return (task / "stat").read_bytes().rpartition(b")")[2].split()
    except OSError:
        return []
