"""The sandbox as the grader sees it."""

import sys
import tempfile
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from autograder.sandbox.child import Order
from autograder.sandbox.forked import Forked
from autograder.sandbox.scratch import Scratch, remove
from autograder.sandbox.spawned import Spawned
from autograder.sandbox.terms import Isolation, Limits, Reply, SandboxFault, Setup

CAN_FORK = sys.platform == "linux"


@cache
def unavailable() -> str | None:
    """Why isolation "confined" cannot be had on this system, or None if it can."""
    if not CAN_FORK:
        return "confinement needs Linux"
    from autograder.sandbox.kernel import missing_feature

    return missing_feature()


class Sandbox:
    """Runs jobs one at a time, each in a process of its own.

    `entry` is "module:function": a generator that takes a JSON job and yields JSON messages.
    It and `preload` are imported once, in the background, and must hold nothing secret.
    """

    def __init__(
        self,
        entry: str,
        *,
        preload: Sequence[str],
        secrets: Sequence[Path],
        isolation: Isolation = "confined",
    ) -> None:
        if isolation != "none" and not CAN_FORK:
            raise SandboxFault(f"Student code cannot be confined here: {unavailable()}.")
        hidden = [str(secret.absolute()) for secret in secrets]
        self._setup = Setup(entry, list(preload), hidden, isolation, folder="")
        self._closed = False
        self._running = threading.RLock()
        self._runner: Forked | Spawned | None = None
        self._start()

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, job: Any, limits: Limits, files: Mapping[str, bytes] = {}) -> Reply:
        """Run one job in a fresh scratch folder that holds `files`."""
        with self._running:
            try:
                self._refuse_if_closed()
                reply = self._run(job, limits, files)
            except BaseException as error:
                self._stop()  # it may be in mid-conversation; the next run starts another
                if isinstance(error, OSError | SandboxFault):
                    self._refuse_if_closed()
                if isinstance(error, OSError):
                    raise SandboxFault(f"Student code could not be run: {error}") from error
                raise
            self._refuse_if_closed()
            return reply

    def close(self) -> None:
        """Stop everything and remove all scratch. A run in another thread raises SandboxFault."""
        self._closed = True
        if runner := self._runner:
            runner.interrupt()
        with self._running:
            self._stop()

    def _run(self, job: Any, limits: Limits, files: Mapping[str, bytes]) -> Reply:
        if self._runner and self._runner.is_dead():
            self._stop()
        runner = self._runner or self._start()
        self._refuse_if_closed()  # close() may have missed a runner that was only just starting
        runner.await_start()
        with Scratch(Path(self._setup.folder), files, limits) as scratch:
            reply = runner.run(Order.encode(job, limits, scratch), limits, scratch)
            if overflow := scratch.overflow():  # or the outcome would depend on when we looked
                return Reply(reply.messages, *overflow)
            return reply

    def _start(self) -> Forked | Spawned:
        self._setup = replace(self._setup, folder=tempfile.mkdtemp(prefix="autograder-"))
        self._runner = (Forked if CAN_FORK else Spawned)(self._setup)
        return self._runner

    def _stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            runner.close()
            remove(Path(self._setup.folder))

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise SandboxFault("The sandbox was closed.")
