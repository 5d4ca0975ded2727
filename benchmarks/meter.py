"""Wall time, CPU time and peak memory of a command and everything that it starts."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

SAMPLE_SECONDS = 0.5


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def measure(*commands: list[str | Path], cwd: Path) -> Cost:
    """CPU time is the whole machine's, so that processes which nobody waits for count too."""
    start, busy, peak = time.perf_counter(), _busy(), 0.0
    for command in commands:
        with (cwd / "benchmark.log").open("a") as log:
            process = subprocess.Popen(command, cwd=cwd, stdout=log, stderr=log)
        while process.poll() is None:
            peak = max(peak, _megabytes(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(SAMPLE_SECONDS)
        if process.returncode:
            raise SystemExit(f"{command} failed:\n{(cwd / 'benchmark.log').read_text()[-3000:]}")
    return Cost(time.perf_counter() - start, _busy() - busy, peak)


def _busy() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system - time.process_time()


def _megabytes(pid: int) -> float:
    total = 0
    with suppress(psutil.Error):
        for process in (root := psutil.Process(pid), *root.children(recursive=True)):
            with suppress(psutil.Error):
                total += process.memory_full_info().pss  # shared pages count once
    return total / 1e6
