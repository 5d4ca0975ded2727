"""A fresh Python for each run, for systems with no safe fork (macOS, Windows). No confinement."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from autograder.sandbox import child, wire
from autograder.sandbox.launch import launch
from autograder.sandbox.scratch import Scratch, remove
from autograder.sandbox.terms import Ending, Limits, Reply, SandboxFault, Setup
from autograder.sandbox.watch import TICK

WALL_FACTOR = 4  # the wall clock allows this many times the processor time


class Spawned:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._interrupted = False

    def is_dead(self) -> bool:
        return False

    def await_start(self) -> None:
        """Nothing starts ahead of a run."""

    def run(self, order: bytes, limits: Limits, scratch: Scratch) -> Reply:
        receiver = wire.Receiver(limits)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = launch(__name__, self._setup, **pipes)
        # A thread, because Windows cannot wait on a pipe with a time limit.
        talk = threading.Thread(target=_talk, args=(process, order, receiver), daemon=True)
        try:
            talk.start()
            ending = self._follow(talk, receiver, limits, scratch)
            if ending is None:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)  # the pipe closes just before the status is known
        finally:
            process.kill()
            status = process.wait()
            with suppress(OSError):
                assert process.stdin
                process.stdin.close()
        talk.join(1)  # for messages still in the pipe; a grandchild could hold it open for ever
        return receiver.reply(ending or wire.death(status))

    def interrupt(self) -> None:
        self._interrupted = True

    close = interrupt

    def _follow(
        self, talk: threading.Thread, receiver: wire.Receiver, limits: Limits, scratch: Scratch
    ) -> Ending | None:
        allowed, waited = WALL_FACTOR * limits.cpu_seconds, 0.0
        while talk.is_alive():
            if self._interrupted:
                raise SandboxFault("The sandbox was closed.")
            if waited > allowed:
                return "wall", f"was still running after {allowed:g} s"
            if overflow := scratch.overflow():
                return overflow
            waited += TICK if receiver.ready else 0  # importing is not the student's time
            talk.join(TICK)
        return receiver.ending


def _talk(process: "subprocess.Popen[bytes]", order: bytes, receiver: wire.Receiver) -> None:
    assert process.stdin and process.stdout
    with suppress(OSError, ValueError):  # a child that has died says why on the other pipe
        process.stdin.write(order)
        process.stdin.flush()
    with process.stdout as pipe:
        while not receiver.ending and (data := os.read(pipe.fileno(), 1 << 16)):
            receiver.feed(data)


def _leave_with(grader: IO[bytes], folder: str) -> None:
    grader.read()
    os.chdir(Path(folder).parent)  # Windows cannot remove a working directory
    remove(Path(folder))
    os._exit(1)


def _keep_time(limits: Limits, pipe: int) -> None:
    deadline = time.process_time() + limits.cpu_seconds
    while time.process_time() < deadline:
        time.sleep(TICK)
    child.finish(pipe, limits.out_of_cpu)


def main() -> None:
    setup = Setup(**json.loads(sys.argv.pop()))
    grader, pipe = os.fdopen(os.dup(0), "rb"), os.dup(1)
    child.silence(0, 1)
    try:
        order = child.Order.decode(grader.readline())
        threading.Thread(target=_leave_with, args=(grader, setup.folder), daemon=True).start()
        entry = child.load(setup)
        child.move_into(order.scratch)
    except BaseException as error:
        child.refuse(pipe, error)
    threading.Thread(target=_keep_time, args=(order.limits, pipe), daemon=True).start()
    child.perform(entry, order, pipe)


if __name__ == "__main__":
    main()
