"""As many sandboxes as there are threads at work, each started when it is first needed."""

import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from autograder.sandbox import Isolation, Limits, Reply, Sandbox, SandboxFault

ENTRY = "autograder.running.program:run"
IDLE_JOB: dict[str, Any] = {}  # it holds no student's code


class Sandboxes:
    def __init__(
        self, isolation: Isolation, preload: Sequence[str], secrets: Sequence[Path]
    ) -> None:
        self.isolation = isolation
        self._preload = [*preload, "autograder.batch.warm"]
        self._secrets = secrets
        self._lock = threading.Lock()
        self._all: list[Sandbox] = []
        self._idle: list[Sandbox] = []
        self._out_of_order = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self, count: int) -> None:
        """Let servers do their imports in the background."""
        self._idle += [self._take() for _ in range(count)]

    def run(self, job: Any, limits: Limits, files: Mapping[str, bytes]) -> Reply:
        sandbox = self._take()
        try:
            return sandbox.run(job, limits, files)
        except SandboxFault:
            self._give_up_if_broken(sandbox)
            raise
        finally:
            self._idle.append(sandbox)

    def close(self) -> None:
        """Stop every run, from any thread."""
        with self._lock:
            self._out_of_order = "The run was stopped."
        for sandbox in self._all:
            sandbox.close()

    def _take(self) -> Sandbox:
        with self._lock:
            if self._out_of_order:
                raise SandboxFault(self._out_of_order)
            if self._idle:
                return self._idle.pop()
            self._all.append(
                Sandbox(
                    ENTRY, preload=self._preload, secrets=self._secrets, isolation=self.isolation
                )
            )
            return self._all[-1]

    def _give_up_if_broken(self, sandbox: Sandbox) -> None:
        """Otherwise a server that cannot work would be started again for each item of a class."""
        try:
            sandbox.run(IDLE_JOB, Limits(cpu_seconds=10))
        except SandboxFault as fault:
            self._out_of_order = str(fault)
