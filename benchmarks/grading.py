"""Grade one synthetic class with mlelab and, on a sample, with three other graders.

Usage: python -m benchmarks.grading [--size 200] [--sample 10] [--extra-credit]
otter-grader is skipped unless it is installed.
"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path

from openpyxl import load_workbook

from benchmarks import rivals, synthetic
from benchmarks.meter import Cost, measure

CANVAS = "Student,ID,SIS Login ID,Section,Lab (1)\nPoints Possible,,,,100\n"


def main(size: int, sample: int, extra_credit: bool, scratch: Path) -> None:
    course = synthetic.lab_course(scratch / "course", extra_credit)
    key = course.key("lab")  # recorded once for a course, not for a class
    assignment = course.declared("lab") if extra_credit else course.assignment("lab")
    synthetic.write_class(assignment, scratch / "class", size)
    grade: rivals.Command = [rivals.BIN / "mlelab", "grade", "../class", "--assignment", "lab"]
    grade += ["--out", "../out"]
    ours = measure(grade, cwd=course.root)
    rerun = measure(grade, cwd=course.root)

    def show(name: str, cost: Cost, count: int) -> None:
        wall, cpu = cost.wall / count, cost.cpu / count
        ratios = f"{wall / (ours.wall / size):.1f} | {cpu / (ours.cpu / size):.1f}"
        print(f"| {name} | {count} | {wall:.3f} | {cpu:.3f} | {cost.megabytes:.0f} | {ratios} |")

    print("| Grader | Students | Wall s each | CPU s each | Peak MB | Wall ratio | CPU ratio |")
    show("mlelab", ours, size)
    students = [synthetic.answers(assignment, student) for student in range(sample)]
    for set_up in (rivals.nbgrader, rivals.otter, rivals.pytest) if students else ():
        if (rivals.BIN / set_up.__name__).exists():
            (folder := scratch / set_up.__name__).mkdir()
            show(set_up.__name__, measure(*set_up(folder, key, students), cwd=folder), sample)
    print(f"First run {ours.wall:.1f} s; unchanged rerun {rerun.wall / ours.wall:.1%} of that")
    results = json.loads((scratch / "out" / "results.json").read_bytes())
    print(Counter(item["status"] for s in results["students"] for item in s["items"].values()))
    if not extra_credit:
        return_marks(grade, course.root, [s["id"] for s in results["students"]])


def return_marks(grade: rivals.Command, root: Path, ids: list[str]) -> None:
    """Give every written answer a mark, then time the commands that follow."""
    workbook = load_workbook(path := root.with_name("out") / "marks.xlsx")
    headings, *rows = workbook.worksheets[0].rows
    for row in rows:
        row[[cell.value for cell in headings].index("mark")].value = 1
    workbook.save(path)
    students = "".join(f"{id_},{number},{id_},A,\n" for number, id_ in enumerate(ids, 1))
    (root / "canvas.csv").write_text(CANVAS + students)
    commands: dict[str, rivals.Command] = {
        "grade, after marking": grade,
        "export": [grade[0], "export", "../out", "--gradebook", "canvas.csv", "--scale"],
        "feedback": [grade[0], "feedback", "../out"],
    }
    for name, command in commands.items():
        print(f"mlelab {name}: {measure(command, cwd=root).wall:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--sample", type=int, default=10)
    parser.add_argument("--extra-credit", action="store_true")
    with tempfile.TemporaryDirectory() as folder:
        main(**vars(parser.parse_args()), scratch=Path(folder))
