"""The grader's side of a fork server (Linux)."""

import json
import os
import select
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress

from autograder.sandbox import wire
from autograder.sandbox.launch import launch
from autograder.sandbox.scratch import Scratch
from autograder.sandbox.terms import Ending, Limits, Reply, SandboxFault, Setup
from autograder.sandbox.watch import TICK, Watch

FORK, WAIT = b"fork", b"wait"


class Forked:
    """Runs each order in a child of one server."""

    def __init__(self, setup: Setup) -> None:
        self._ready = False
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (open as long as the server lives)
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._socket.settimeout(None)
        with theirs:
            self._server = launch(
                "autograder.sandbox.server",
                setup,
                stdin=theirs,
                stdout=subprocess.DEVNULL,
                stderr=self._log,
            )

    def is_dead(self) -> bool:
        return self._ready and self._server.poll() is not None

    def run(self, order: bytes, limits: Limits, scratch: Scratch) -> Reply:
        receiver = wire.Receiver(limits)
        reading, writing = os.pipe()
        with os.fdopen(reading, "rb", buffering=0) as pipe:
            try:
                pid = self._fork(order, writing)
            finally:
                os.close(writing)
            try:
                ending = _follow(pipe.fileno(), receiver, Watch(pid, limits, scratch))
            finally:
                kill(pid)
        if ending is None:
            self._socket.send(WAIT)
            status, cpu_seconds = json.loads(self._receive())
            ending = limits.out_of_cpu if cpu_seconds > limits.cpu_seconds else wire.death(status)
        return receiver.reply(ending)

    def await_start(self) -> None:
        if not self._ready:
            self._receive()
            self._ready = True

    def interrupt(self) -> None:
        """Make the server kill its child and leave. Safe from any thread."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.interrupt()
        with suppress(subprocess.TimeoutExpired):
            self._server.wait(5)
        self._server.kill()
        self._server.wait()
        self._socket.close()
        self._log.close()

    def _fork(self, order: bytes, pipe: int) -> int:
        with tempfile.TemporaryFile() as file:
            file.write(order)
            file.seek(0)
            socket.send_fds(self._socket, [FORK], [file.fileno(), pipe])
        return int(self._receive())

    def _receive(self) -> bytes:
        if answer := self._socket.recv(256):
            return answer
        with suppress(subprocess.TimeoutExpired):
            self._server.wait(5)  # for its last words
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        failed = lines and self._server.returncode == 1
        reason = lines[-1] if failed else f"exit status {self._server.returncode}"
        raise SandboxFault(f"The process that starts student code has stopped: {reason}")


def kill(pid: int) -> None:
    """Kill a child and, where it was able to start any, its own children."""
    for send in (os.kill, os.killpg):
        with suppress(ProcessLookupError):
            send(pid, signal.SIGKILL)


def _follow(pipe: int, receiver: wire.Receiver, watch: Watch) -> Ending | None:
    """Read until the run ends or passes a limit. None if the child died without a word."""
    poller = select.poll()
    poller.register(pipe, select.POLLIN)
    next_look = time.monotonic() + TICK
    while not receiver.ending:
        if poller.poll(max(0, next_look - time.monotonic()) * 1000):
            if not (data := os.read(pipe, 1 << 16)):
                return None
            receiver.feed(data)
        elif watch.is_dead() and not poller.poll(0):  # its own child holds the pipe open
            return None
        if not receiver.ending and time.monotonic() >= next_look:
            if receiver.ready and (breach := watch.breach()):
                return breach
            next_look = time.monotonic() + TICK
    return receiver.ending
