import json
import re
import subprocess

from tests.making import MLELAB, ROOT, needs_confinement


@needs_confinement
def test_the_example_class_gets_the_marks_that_its_readme_states(tmp_path):
    command = [*MLELAB, "grade", "examples/class", "--assignment", "lab", "--out", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True)
    readme = (ROOT / "examples/README.md").read_text("utf-8")
    stated = re.findall(r"(?m)^\| `(.*?)`.*\| (\d+) \|$", readme)
    students = json.loads((tmp_path / "results.json").read_bytes())["students"]
    assert [(student["id"], str(student["score"])) for student in students] == stated
