"""What a child does on any system: load the entry, move into scratch, and stream its messages."""

import errno
import importlib
import json
import os
import pkgutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from typing import Any, NoReturn

from autograder.sandbox import wire
from autograder.sandbox.scratch import Scratch
from autograder.sandbox.terms import Ending, Limits, Setup

Entry = Callable[[Any], Iterable[Any]]


@dataclass(frozen=True)
class Order:
    """One run, as it travels from the grader straight to the child."""

    job: Any
    limits: Limits
    scratch: str
    scratch_bytes: int

    @staticmethod
    def encode(job: Any, limits: Limits, scratch: Scratch) -> bytes:
        return wire.encode([job, asdict(limits), str(scratch.path), scratch.max_bytes])

    @classmethod
    def decode(cls, line: bytes) -> "Order":
        job, limits, scratch, scratch_bytes = json.loads(line)
        return cls(job, Limits(**limits), scratch, scratch_bytes)


def load(setup: Setup) -> Entry:
    for name in setup.preload:
        importlib.import_module(name)
    entry: Entry = pkgutil.resolve_name(setup.entry)
    sys.dont_write_bytecode = True
    return entry


def silence(*descriptors: int) -> None:
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(null, descriptor)
    os.close(null)


def move_into(scratch: str) -> None:
    os.chdir(scratch)
    os.environ.update(homes(scratch))
    tempfile.tempdir = scratch


def homes(folder: str) -> dict[str, str]:
    return dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), folder)


def refuse(pipe: int, error: BaseException) -> NoReturn:
    """Report the grader's own failure. Only possible before `perform` has said READY."""
    _send(pipe, _describe(error).replace("\n", " ").encode(errors="replace") + b"\n")
    os._exit(1)


def perform(entry: Entry, order: Order, pipe: int) -> NoReturn:
    _send(pipe, wire.READY + b"\n")
    finish(pipe, _stream(entry, order, pipe))


def finish(pipe: int, ending: Ending) -> NoReturn:
    _send(pipe, wire.END + wire.encode(ending))
    os._exit(0)  # no exit handlers, and no waiting for the student's threads


def _stream(entry: Entry, order: Order, pipe: int) -> Ending:
    try:
        for message in entry(order.job):
            try:
                line = wire.encode(message)
            except (TypeError, ValueError, RecursionError) as error:
                return "reply", f"returned something that is not plain data ({error})"
            _send(pipe, line)
    except MemoryError:
        return "memory", f"needed more than {order.limits.memory_mb} MB of memory"
    except SystemExit:
        return "exited", "stopped Python by calling exit()"
    except BaseException as error:
        too_big = isinstance(error, OSError) and error.errno == errno.EFBIG
        return "scratch" if too_big else "crashed", f"raised {_describe(error)}"
    return "finished", ""


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[: wire.MAX_DETAIL]


def _send(pipe: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(pipe, rest) :]
