"""The restrictions on a forked child: prepared once in the server, entered by each child."""

import ctypes
import math
import os
import resource
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from landlock import FSAccess, Ruleset

from autograder.sandbox import kernel
from autograder.sandbox.child import Order
from autograder.sandbox.readable import Readable
from autograder.sandbox.terms import MB, SandboxFault, Setup

NOBODY = 65534
MAX_OPEN_FILES = 256
_MEMORY_USE = Path("/proc/self/statm")


def prepare(setup: Setup) -> Callable[[Order], None]:
    """The function with which a child restricts itself for good."""
    server = os.getpid()
    restrict_files = load_filter = None
    if setup.isolation != "none":
        readable = Readable(map(Path, setup.secrets))
        libraries = [str(path) for path in readable.python]
        if setup.isolation == "confined":
            if reason := kernel.missing_feature():
                raise SandboxFault(f"Student code cannot be confined here: {reason}.")
            restrict_files, load_filter = _landlock(readable, setup.folder), _seccomp()
        else:
            restrict_files = _nobody(readable, setup.folder)
            load_filter = None if kernel.missing_seccomp() else _seccomp()

    def enter(order: Order) -> None:
        _limit_resources(order)
        if restrict_files:
            restrict_files(order.scratch)
            for path in libraries:
                if not os.access(path, os.R_OK):  # a late import would cost a student marks
                    raise SandboxFault(f"{path} must be readable without root's privileges.")
        kernel.die_with(server)  # not earlier, because a change of user cancels it
        if load_filter:
            load_filter()

    return enter


def _limit_resources(order: Order) -> None:
    mapped = int(_MEMORY_USE.read_bytes().split()[0]) * resource.getpagesize()
    for kind, most in (
        (resource.RLIMIT_AS, mapped + order.limits.memory_mb * MB),
        # The grader keeps the time. This stops the child while the grader is suspended.
        (resource.RLIMIT_CPU, math.ceil(order.limits.cpu_seconds) + 1),
        (resource.RLIMIT_FSIZE, order.scratch_bytes + 1),
        (resource.RLIMIT_NOFILE, MAX_OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        try:
            resource.setrlimit(kind, (most, most))
        except ValueError:
            raise SandboxFault("This account's ulimit is below a grading limit.") from None


def _landlock(readable: Readable, folder: str) -> Callable[[str], None]:
    """Two layers, both of which must allow an access, so that the large one is built once."""
    ctypes.set_errno(0)  # landlock takes any earlier error for its own
    everything = FSAccess.all()
    read = FSAccess.READ_FILE | FSAccess.READ_DIR
    write = FSAccess.WRITE_FILE | FSAccess.MAKE_REG | FSAccess.MAKE_DIR
    write |= FSAccess.REMOVE_FILE | FSAccess.REMOVE_DIR
    write |= everything & (FSAccess.TRUNCATE | FSAccess.REFER)
    libraries = Ruleset(everything)
    libraries.allow(*readable.whole(), rules=FSAccess.READ_FILE)
    libraries.allow(*filter(Path.is_dir, readable.roots), rules=FSAccess.READ_DIR)
    libraries.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
    libraries.allow(folder, rules=read | write)
    # Otherwise importing from a checkout would fail with a puzzling PermissionError.
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() in readable.roots]

    def restrict(scratch: str) -> None:
        kernel.drop_capabilities()
        ctypes.set_errno(0)
        this_run = Ruleset(write)
        this_run.allow(scratch)
        this_run.allow(os.devnull, rules=FSAccess.WRITE_FILE)
        for layer in (libraries, this_run):
            layer.apply()
            os.close(layer._fd)  # whoever holds it can add rules, for later children too

    return restrict


def _nobody(readable: Readable, folder: str) -> Callable[[str], None]:
    if os.geteuid() != 0:
        raise SandboxFault("Only root can run student code as another user.")
    Path(folder).chmod(0o711)

    def restrict(scratch: str) -> None:
        for path in (Path(scratch), *Path(scratch).rglob("*")):
            os.chown(path, NOBODY, NOBODY)
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
        kernel.drop_capabilities()
        if not os.access(scratch, os.W_OK):
            raise SandboxFault(f"An unprivileged user cannot reach {folder}.")
        for secret in readable.secrets:
            if os.access(secret, os.R_OK) or os.access(f"{secret}/.", os.X_OK):
                raise SandboxFault(f"Student code could read {secret}: make it private to root.")

    return restrict


def _seccomp() -> Callable[[], None]:
    from autograder.sandbox import syscalls  # fails where there is no libseccomp

    return partial(syscalls.load_filter, syscalls.compile_filter())
