"""The fork server. It imports the libraries once, and never reads a job or a reply.

Standard input is a socket to the grader, and the server lives until that closes. FORK comes with
two descriptors for the child and is answered with its id; WAIT is answered with how it died.
"""

import gc
import json
import os
import select
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from autograder.sandbox import child, confinement, scratch, wire
from autograder.sandbox.forked import FORK, kill
from autograder.sandbox.terms import Setup


class Server:
    def __init__(self, setup: Setup, grader: socket.socket) -> None:
        self._grader = grader
        self._entry = _while_wanted(grader, lambda: child.load(setup))
        self._library_files = _open_files(but=grader.fileno())
        self._confine = confinement.prepare(setup)
        sys.stdout.flush()
        # A large request makes malloc sort its freed chunks now, not again in each child (3 ms).
        bytearray(100_000)
        gc.freeze()  # a collection in a child would otherwise copy most of the server's pages

    def serve(self) -> None:
        latest = None  # not reaped until the next request, so that its id cannot be reused
        try:
            self._grader.send(wire.READY)
            while True:
                request, descriptors, _, _ = socket.recv_fds(self._grader, 16, 2)
                if request == FORK:
                    with suppress(ChildProcessError):  # never wait for the slow end of a child
                        while os.waitpid(-1, os.WNOHANG)[0]:
                            pass
                    latest = os.fork()
                    if latest == 0:
                        self._become_child(*descriptors)
                    for descriptor in descriptors:
                        os.close(descriptor)
                    self._grader.send(wire.encode(latest))
                elif request and latest:
                    _, status, usage = os.wait4(latest, 0)
                    latest = None
                    seconds = usage.ru_utime + usage.ru_stime
                    self._grader.send(wire.encode([os.waitstatus_to_exitcode(status), seconds]))
                else:
                    return
        finally:
            if latest:
                kill(latest)
                os.waitpid(latest, 0)

    def _become_child(self, order_file: int, pipe: int) -> NoReturn:
        try:
            try:
                os.setsid()
                self._grader.close()
                child.silence(2)
                with os.fdopen(order_file, "rb", buffering=0) as file:
                    order = child.Order.decode(file.read())
                child.move_into(order.scratch)
                self._confine(order)
                self._reopen_library_files()
            except BaseException as error:
                child.refuse(pipe, error)
            child.perform(self._entry, order, pipe)
        finally:
            os._exit(1)  # never unwind into the server's own code

    def _reopen_library_files(self) -> None:
        """Libraries hold files open (fonts). The child gets its own copy of those it may read."""
        for descriptor, (path, offset) in self._library_files.items():
            try:
                own = os.open(path, os.O_RDONLY)
            except OSError:
                child.silence(descriptor)
            else:
                os.lseek(own, offset, os.SEEK_SET)
                os.dup2(own, descriptor)
                os.close(own)


def _while_wanted(grader: socket.socket, load: Callable[[], child.Entry]) -> child.Entry:
    """Importing takes seconds. Give up as soon as the grader has gone."""

    def check(*_: object) -> None:
        if select.select([grader], [], [], 0)[0]:
            sys.exit()

    signal.signal(signal.SIGALRM, check)
    signal.setitimer(signal.ITIMER_REAL, 0.1, 0.1)
    try:
        return load()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)


def _open_files(but: int) -> dict[int, tuple[str, int]]:
    """The path and offset behind each descriptor; the null device for what is not a plain file."""
    gc.collect()
    files = {}
    for link in list(Path("/proc/self/fd").iterdir()):
        descriptor = int(link.name)
        if descriptor > 2 and descriptor != but and link.is_symlink():
            files[descriptor] = (
                (str(link.readlink()), os.lseek(descriptor, 0, os.SEEK_CUR))
                if link.is_file()
                else (os.devnull, 0)
            )
    return files


def main() -> None:
    setup = Setup(**json.loads(sys.argv.pop()))
    grader = socket.socket(fileno=os.dup(0))
    child.silence(0)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    try:
        Server(setup, grader).serve()
    finally:
        scratch.remove(Path(setup.folder))
    os._exit(0)  # unloading the libraries in good order would keep the grader waiting


if __name__ == "__main__":
    main()
