"""An instructor at work: a small synthetic class, the command line, and the spreadsheet."""

import io
import json
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from openpyxl import load_workbook

from mlelab.cli import main
from tests.making import FROGS, RIGHT, frogs, make_course, notebook, write

ESSAY = "plug_in_intervals"
LAB = "rule_of_two detection_estimate binomNLL2 Rffuncresp NLL_myxRicker predict_myxRicker1"
DROPPED = [*LAB.split(), "CI_myxRicker1", "predict_myxRicker2", "predict_myxRicker2:prediction"]
NEGATED = f"-({RIGHT})"


def work(answer="It leaves out error in the parameters.", result=RIGHT):
    essay = {"cell_type": "markdown", "source": f"**Your answer to 4.3**\n\n{answer}"}
    return notebook(frogs(result=result), essay)


class Week:
    """The course is out of 5: 3 for a function and 2 for an essay. Extra credit is on top."""

    def __init__(self, folder, files):
        self.folder, self.out, self.course = folder, folder / "out", folder / "course"
        self.submissions, self.sheet = write(folder / "class", files), folder / "out/marks.xlsx"
        make_course(self.course)
        self.settings()

    def settings(self, essay=2, drop=()):
        points = f"{{ {FROGS} = 3, {ESSAY} = {essay} }}"
        toml = f"[lab]\ndrop = {json.dumps([*DROPPED, *drop])}\npoints = {points}\n"
        write(self.course, {"course.toml": toml})

    def run(self, *arguments, status=0):
        """Returns all that the command printed."""
        with redirect_stdout(io.StringIO()) as said, redirect_stderr(said):
            ended = main(list(map(str, arguments)))
        assert ended == status, said.getvalue()
        return said.getvalue()

    def grade(self, status=0):
        places = [self.submissions, "--course", self.course, "--out", self.out]
        return self.run("grade", *places, "--assignment", "lab", "--jobs", 1, status=status)

    @property
    def students(self):
        results = json.loads((self.out / "results.json").read_bytes())
        return {student["id"]: student for student in results["students"]}

    @property
    def scores(self):
        return {id_: student["score"] for id_, student in self.students.items()}

    @contextmanager
    def editing(self):
        book = load_workbook(self.sheet)
        yield book.active
        book.save(self.sheet)

    def type_in(self, id_, item=ESSAY, **cells):
        with self.editing() as sheet:
            headings = [cell.value for cell in sheet[1]]
            lines = [row[0].row for row in sheet if (row[0].value, row[2].value) == (id_, item)]
            line = lines[0] if lines else sheet.max_row + 1
            for heading, value in {"id": id_, "item": item, **cells}.items():
                if heading in cells or not lines:
                    sheet.cell(line, headings.index(heading) + 1).value = value

    def rows(self):
        headings, *rows = load_workbook(self.sheet).active.values
        return [dict(zip(headings, row, strict=True)) for row in rows]

    def text(self, name):
        return (self.out / name).read_text("utf-8")

    def copy(self, folder):
        """Another week, as far on as this one."""
        files = {p.relative_to(self.folder): p for p in self.folder.rglob("*") if p.is_file()}
        write(folder, {name: path.read_bytes() for name, path in files.items()})
        return Week(folder, {})
