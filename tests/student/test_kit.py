"""The kit in a real Jupyter kernel, with an interpreter that cannot see this repository."""

import json
import os
import re
import shutil
import subprocess
import time
import zipfile

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

from autograder.authoring.stub import REGION, solution_code
from mlelab.course import SHIPPED, Course

COURSE = Course(SHIPPED)
FROGS = "return -stats.binom.logpmf([3, 2, 6], 10, p).sum()"


@pytest.fixture(scope="session")
def bare_python(environment):
    """An environment with the scientific stack and Jupyter's kernel, but no mlelab and no book."""
    python = environment(without="sphinx|myst|jupyter_book|typst|landlock|seccomp|tqdm|msgspec")
    spec = python.parents[1] / "kernels" / "bare" / "kernel.json"
    spec.parent.mkdir(parents=True)
    argv = [str(python), "-E", "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec.write_text(json.dumps({"argv": argv, "display_name": "bare", "language": "python"}))
    return python


class Kernel:
    def __init__(self, folder):
        env = {name: value for name, value in os.environ.items() if name != "MPLBACKEND"}
        self.manager, self.client = start_new_kernel(kernel_name="bare", cwd=str(folder), env=env)

    def run(self, code):
        """What a cell shows, as text. A traceback fails the test."""
        shown = []

        def note(message):
            content = message["content"]
            shown.append(content.get("text") or content.get("data", {}).get("text/plain", ""))

        reply = self.client.execute_interactive(code, output_hook=note, timeout=120)["content"]
        assert reply["status"] == "ok", "\n".join(reply["traceback"])
        return "".join(shown)


@pytest.fixture
def kernel_in(bare_python, monkeypatch):
    monkeypatch.setenv("JUPYTER_PATH", str(bare_python.parents[1]))
    kernels = []
    yield lambda folder: kernels.append(Kernel(folder)) or kernels[-1]
    for kernel in kernels:
        kernel.client.stop_channels()
        kernel.manager.shutdown_kernel(now=True)


def code_cells(path):
    return {c.id: c.source for c in nbformat.read(path, 4).cells if c.cell_type == "code"}


@pytest.mark.parametrize("name", COURSE.names)
def test_an_untouched_notebook_runs_and_says_not_started(workspace, kernel_in, name):
    kernel = kernel_in(workspace / name)
    cells = code_cells(workspace / name / f"{name}.ipynb")
    shown = {label: kernel.run(code) for label, code in cells.items()}
    checks = [text for label, text in shown.items() if label.endswith("-check")]
    assert len(checks) == len(COURSE.key(name).items)
    assert all("not started" in text for text in checks)
    assert shown["progress"].count("not started") == len(checks)


def test_a_student_completes_the_lab_and_hands_it_in(workspace, kernel_in, solutions):
    path = workspace / "lab" / "lab.ipynb"
    notebook, kernel = nbformat.read(path, 4), kernel_in(path.parent)
    for cell in notebook.cells:
        if cell.id in solutions:
            cell.source = solutions[cell.id].replace("from NLL_myxRicker import NLL_myxRicker", "")
        if cell.id == "detection_estimate":
            cell.source = "About 0.37."
        if cell.cell_type == "code":
            shown = kernel.run(cell.source)
            assert not cell.id.endswith("-check") or ": passed" in shown, shown
    assert "20 of 17 points" in shown
    assert kernel.run("plt.get_fignums()") == "[]"
    assert str(workspace) in kernel.run("import mlelab, os; os.path.abspath(mlelab.__file__)")

    nbformat.write(notebook, path)
    assert "Still blank: plug_in_intervals." in kernel.run("handin()")
    with zipfile.ZipFile(workspace / "lab" / "lab-handin.zip") as packed:
        assert packed.read("lab.ipynb") == path.read_bytes()


def test_a_day_in_the_notebook(workspace, kernel_in, answer):
    kernel = kernel_in(workspace / "lab")
    kernel.run(code_cells(workspace / "lab" / "lab.ipynb")["set-up"])
    assert "Did you mean binomNLL2?" in kernel.run('check("binomNLL")')
    assert kernel.run('hint("binomNLL2")').startswith("Hint 1 of 3")
    assert kernel.run('hint("binomNLL2")').startswith("Hint 2 of 3")

    path = answer("NLL_frogOccupancy", FROGS.replace("-", ""))
    kernel.run("from NLL_frogOccupancy import NLL_frogOccupancy")
    assert "minus sign is missing" in kernel.run("check(NLL_frogOccupancy)")
    path.write_text(path.read_text().replace("return stats", "return -stats"))
    assert "passed" in kernel.run("check(NLL_frogOccupancy)")

    kernel.run("def binomNLL2(params):\n    open('looping', 'w').close()\n    while True: pass")
    request = kernel.client.execute("check(binomNLL2)")
    while not (workspace / "lab" / "looping").exists():
        time.sleep(0.05)
    kernel.manager.interrupt_kernel()
    while "text" not in (message := kernel.client.get_iopub_msg(timeout=60))["content"]:
        pass
    assert message["parent_header"]["msg_id"] == request
    assert message["content"]["text"].startswith("Stopped.")
    assert "passed" in kernel.run("check(NLL_frogOccupancy)")


def test_a_notebook_works_beside_the_zipped_kit_as_on_colab(
    workspace, kit, tmp_path, kernel_in, solutions
):
    content = tmp_path / "colab" / "content"
    content.mkdir(parents=True)
    shutil.copy(kit, content)
    kernel = kernel_in(content)
    kernel.run(code_cells(workspace / "lab" / "lab.ipynb")["set-up"])
    kernel.run(solutions["predict_myxRicker1"])
    assert "passed" in kernel.run('check("predict_myxRicker1")')
    assert "3 of 17" in kernel.run('progress("lab")')


def test_the_terminal_and_pytest_need_only_the_kit(workspace, bare_python, answer):
    def run(*arguments):
        command = [bare_python, "-E", "-m", *arguments]
        return subprocess.run(command, cwd=workspace, capture_output=True, text=True)

    answer("NLL_frogOccupancy", FROGS)
    assert run("mlelab", "check", "lab/NLL_frogOccupancy.py").returncode == 0
    assert "7 failed, 1 passed, 2 skipped" in run("pytest", "lab").stdout


def test_the_kit_holds_no_solution_model_answer_or_hidden_case(kit):
    def squeezed(text):
        return re.sub(r"\s|\\n|\\", "", text)

    with zipfile.ZipFile(kit) as archive:
        held = squeezed("".join(archive.read(name).decode() for name in archive.namelist()))
    for assignment in map(COURSE.assignment, COURSE.names):
        for exercise in assignment.exercises:
            for region in REGION.finditer(solution_code(exercise)):
                assert squeezed("".join(region[0].splitlines()[1:-1])) not in held
            assert not any(squeezed(source) in held for source in exercise.hidden)
        for question in assignment.questions:
            assert squeezed(question.model_answer)[:60] not in held
            assert not any(squeezed(line.text) in held for line in question.rubric)
