"""Time the other commands, on small and large inputs, each beside what it is compared with.

Usage: python -m benchmarks.commands
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from typing import Any

from jupyter_client.manager import run_kernel

from autograder.authoring.stub import for_file, for_notebook, solution_code
from benchmarks.rivals import BIN
from mlelab.course import SHIPPED, Course
from mlelab.publish.notebook import SET_UP

COURSE = Course(SHIPPED)


def seconds(*actions: Callable[[], object], repeats: int = 7) -> list[float]:
    """Each action's median. They take turns, so that drift in the machine affects all alike."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(repeats):
        for action, taken in zip(actions, times, strict=True):
            start = time.perf_counter()
            action()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in times]


def running(*command: str | Path) -> Callable[[], object]:
    return lambda: subprocess.run(command, capture_output=True, check=True)


def mlelab(line: str) -> Callable[[], object]:
    return running(BIN / "mlelab", *line.split())


def notebook_checks(name: str) -> None:
    """Round trips to a real kernel: `check(...)`, and just the calls that it makes."""
    kernel: Any
    with run_kernel(cwd=name, stderr=subprocess.DEVNULL) as kernel:

        def cell(code: str) -> Callable[[], None]:
            def run() -> None:
                reply = kernel.execute_interactive(code, output_hook=lambda _: None)["content"]
                assert reply["status"] == "ok", reply

            return run

        cell(SET_UP)()
        cell("import matplotlib.pyplot as plt; from autograder.running.case import evaluate")()
        for exercise in COURSE.assignment(name).exercises:
            cell(for_notebook(solution_code(exercise)))()
            function = exercise.function
            calls = [f"evaluate({case!r}, {function!r}, {function})" for case in exercise.public]
            own_code = cell("\n".join([*calls, "plt.close('all')"]))
            checked, alone = seconds(cell(f"assert check({exercise.name!r})"), own_code)
            print(f"check({exercise.name!r}): {checked - alone:+.3f} s beyond its own {alone:.3f}")


def file_checks() -> None:
    for function in ("NLL_frogOccupancy", "binomNLL2", "CI_myxRicker1", "predict_myxRicker1"):
        imports = running(sys.executable, f"lab/{function}.py")
        checked, imported = seconds(mlelab(f"check lab/{function}.py"), imports)
        print(f"mlelab check {function}.py: {checked:.2f} s, {checked / imported:.2f}x its imports")


def main() -> None:
    for name in COURSE.names:
        COURSE.key(name)  # recorded once for a course
    for line in (
        *("--help", "start workspace", "kit", "init own", "stubs --course own"),
        *("vet binomNLL2", "vet lab", "nbgrader nb", "gradescope --assignment lab --out lab.zip"),
    ):
        print(f"mlelab {line}: {seconds(mlelab(line), repeats=1)[0]:.2f} s")
    with chdir("workspace"):
        print(f"mlelab progress, untouched: {seconds(mlelab('progress'))[0]:.2f} s")
        for name in COURSE.names:
            notebook_checks(name)
            for exercise in COURSE.assignment(name).exercises:
                Path(name, f"{exercise.function}.py").write_text(for_file(solution_code(exercise)))
        file_checks()
        for line in ("hint binomNLL2", "check lab", "handin lab", "check"):
            print(f"mlelab {line}, all solved: {seconds(mlelab(line), repeats=3)[0]:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        main()
