"""Time the other commands, on small and large inputs, each beside what it is compared with.

Usage: python -m benchmarks.commands [--build]
"""

import io
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from contextlib import chdir, redirect_stdout
from pathlib import Path

import matplotlib

from autograder.authoring.stub import for_file, solution_code
from autograder.running.case import evaluate
from benchmarks.rivals import BIN
from mlelab import check
from mlelab.course import SHIPPED, Course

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


def single_checks(name: str) -> None:
    import matplotlib.pyplot as plt

    for exercise in COURSE.assignment(name).exercises:
        namespace = {"check": check, exercise.function: exercise.solution}

        def own_code(exercise=exercise) -> None:  # type: ignore[no-untyped-def]
            for case in exercise.public:
                evaluate(case, exercise.function, exercise.solution)
            plt.close("all")

        def checked(name: str = exercise.name, namespace: dict = namespace) -> None:
            with redirect_stdout(io.StringIO()):
                assert eval(f"check({name!r})", namespace)

        with warnings.catch_warnings(action="ignore"):
            with_check, alone = seconds(checked, own_code, repeats=3)
        print(f"check({exercise.name!r}): {with_check - alone:+.3f} s beyond its own {alone:.3f}")


def file_checks() -> None:
    for function in ("NLL_frogOccupancy", "binomNLL2", "CI_myxRicker1", "predict_myxRicker1"):
        imports = running(sys.executable, f"lab/{function}.py")
        checked, imported = seconds(mlelab(f"check lab/{function}.py"), imports)
        print(f"mlelab check {function}.py: {checked:.2f} s, {checked / imported:.2f}x its imports")


def main(build: bool) -> None:
    matplotlib.use("Agg")
    for line in ("--help", "start workspace", "kit", "init own", "vet binomNLL2", "vet lab"):
        print(f"mlelab {line}: {seconds(mlelab(line), repeats=1)[0]:.2f} s")
    with chdir("workspace"):
        print(f"mlelab progress, untouched: {seconds(mlelab('progress'))[0]:.2f} s")
        for name in COURSE.names:
            single_checks(name)
            for exercise in COURSE.assignment(name).exercises:
                Path(name, f"{exercise.function}.py").write_text(for_file(solution_code(exercise)))
        file_checks()
        for line in ("hint binomNLL2", "check lab", "handin lab", "check"):
            print(f"mlelab {line}, all solved: {seconds(mlelab(line), repeats=3)[0]:.2f} s")
    if build:
        with chdir("own"):
            [cold] = seconds(mlelab("build"), repeats=1)
            print(f"mlelab build, cold: {cold:.0f} s")
            for chapter in ("likelihood", "gamma-model", "profile", "coverage"):
                with Path(f"chapters/{chapter}.md").open("a") as page:
                    page.write("\nOne more sentence.\n")
                [warm] = seconds(mlelab("build"), repeats=1)
                print(f"after editing {chapter}: {warm:.0f} s, {warm / cold:.0%} of cold")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        main(build="--build" in sys.argv)
