"""Set up other graders for the same answers and the same cases, as their own docs advise.

Their tests compare values with `assert_allclose`. They judge no plot and name no cause.
"""

import subprocess
import sys
import textwrap
from pathlib import Path

import nbformat
from nbformat import NotebookNode, v4

from autograder.judging.key import AssignmentKey, Key
from autograder.judging.numbers import as_array

Command = list[str | Path]
Answers = list[dict[str, str]]
BIN = Path(sys.executable).parent


def assertions(key: Key) -> str:
    """Only the first case's figure stays open, as only that one is on our feedback page."""
    lines = ["import matplotlib.pyplot as plt", "import numpy as np"]
    for index, case in enumerate(key.cases):
        *setup, call = case.source.splitlines()
        want = as_array(case.accepted[0]["value"], "numbers").T.tolist()
        lines += [*setup, f"result = {call}"]
        lines += ["plt.close()"] * (index > 0 and key.trial["plots"])
        lines += [f"np.testing.assert_allclose(np.asarray(result), {want}, rtol=1e-3)"]
    return "\n".join(lines)


def _notebook(path: Path, cells: list[NotebookNode]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def nbgrader(folder: Path, key: AssignmentKey, students: Answers) -> list[Command]:
    cells = []
    for item in key.items:
        common = {"schema_version": 3, "task": False}
        answer = {"grade_id": item.name, "grade": False, "solution": True, "locked": False}
        test = {"grade_id": f"{item.name}_test", "grade": True, "solution": False, "locked": True}
        test["points"] = item.points
        cells.append(v4.new_code_cell("pass", metadata={"nbgrader": common | answer}))
        cells.append(v4.new_code_cell(assertions(item), metadata={"nbgrader": common | test}))
    _notebook(folder / "source/lab/lab.ipynb", cells)
    release: Command = [BIN / "nbgrader", "generate_assignment", "lab"]
    subprocess.run(release, cwd=folder, check=True, capture_output=True)
    cells = nbformat.read(folder / "release/lab/lab.ipynb", 4).cells
    for number, answers in enumerate(students):
        for cell in cells:
            cell.source = answers.get(cell.metadata.nbgrader.grade_id, cell.source)
        _notebook(folder / f"submitted/s{number}/lab/lab.ipynb", cells)
    return [[BIN / "nbgrader", step, "lab"] for step in ("autograde", "generate_feedback")]


def otter(folder: Path, key: AssignmentKey, students: Answers) -> list[Command]:
    (folder / "tests").mkdir()
    for item in key.items:
        (folder / "tests" / f"{item.name}.py").write_text(
            f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {item.name!r}\n"
            f"@test_case(points={item.points})\ndef test_it({item.function}):\n"
            + textwrap.indent(assertions(item), "    ")
        )
    subprocess.run([BIN / "otter", "generate"], cwd=folder, check=True, capture_output=True)
    for number, answers in enumerate(students):
        _notebook(folder / f"s{number}.ipynb", list(map(v4.new_code_cell, answers.values())))
    run: Command = [BIN / "otter", "run", "-a", "autograder.zip"]
    return [[*run, f"s{number}.ipynb"] for number in range(len(students))]


def pytest(folder: Path, key: AssignmentKey, students: Answers) -> list[Command]:
    tests = [f"def test_{k.name}():\n{textwrap.indent(assertions(k), '    ')}" for k in key.items]
    for number, answers in enumerate(students):
        (folder / f"test_s{number}.py").write_text("\n\n".join([*answers.values(), *tests]))
    # Failing tests are expected, so its exit status is dropped.
    run = "import pytest, sys; pytest.main(['-q', sys.argv[1]])"
    return [[sys.executable, "-c", run, f"test_s{number}.py"] for number in range(len(students))]
