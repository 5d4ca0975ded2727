"""`nbgrader autograde`, with our grader in place of a kernel."""

import copy
import glob
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from nbconvert.exporters import NotebookExporter
from nbgrader.api import Gradebook, MissingEntry, SubmittedNotebook
from nbgrader.converters import NbGraderException
from traitlets import Bool, Unicode

from autograder.batch.grader import Grader
from autograder.batch.records import Record, Student
from autograder.errors import UserError
from autograder.intake import read_path
from autograder.judging.key import AssignmentKey
from mlelab.course import Course
from mlelab.grading import KIT_PACKAGES, choose_isolation, open_grader
from mlelab.platforms.nbgrader.notebooks import marked_notebook, worth
from mlelab.publish.notebook import answer_id, check_id
from mlelab.publish.workspace import CARRIED


class Marking(NotebookExporter):
    """An exporter, because a preprocessor sees only a valid notebook with the expected name."""

    course = Unicode(help="The folder of the mlelab course.").tag(config=True)
    unconfined = Bool(False, help="Let students' code do all that you can.").tag(config=True)

    def __init__(self, parent: Any, **settings: Any) -> None:
        super().__init__(parent=parent, **settings)
        self._autograde = parent
        # nbgrader has no hook around a whole run, and the sandbox should start once and be closed.
        parent.convert_notebooks = partial(self._run, parent.convert_notebooks)

    def from_filename(self, filename: str, resources: Any = None, **options: Any) -> Any:
        """Called with the submitted notebook's path, and then with that of the result."""
        folder = Path(filename).parent
        if folder not in self._submissions:
            return super().from_filename(filename, resources, **options)
        name, id_ = resources["nbgrader"]["assignment"], resources["nbgrader"]["student"]
        with Gradebook(self._autograde.coursedir.db_url) as gradebook:
            marks = gradebook.find_submission_notebook(name, name, id_)
            for grade in marks.grades:  # so that no failure below leaves a zero or an old mark
                grade.auto_score, grade.needs_manual_grade = None, True
            gradebook.db.commit()
            graded = self._grader.grade(Student(id_, id_), read_path(folder, KIT_PACKAGES))
            _save(graded.record, marks)
            gradebook.db.commit()
        for flag in graded.record["flags"]:
            self.log.warning("%s: %s", id_, flag)
        if graded.record["score"] is None:
            raise NbGraderException(f"The grader failed on {id_}'s work. Run autograde again.")
        return self.from_notebook_node(marked_notebook(self._grader.key, graded), resources)

    def _run(self, convert_notebooks: Any) -> None:
        with ExitStack() as stack:
            try:
                self._grader = self._open_grader(stack)
                self._vet_points(self._grader.key)
            except UserError as error:
                self.log.error("%s", error)
                raise NbGraderException(str(error)) from None
            self._choose_files(self._grader.key.name)
            convert_notebooks()

    def _open_grader(self, stack: ExitStack) -> Grader:
        way_out = "run `mlelab nbgrader` again with --unconfined"
        isolation = choose_isolation(self.unconfined, way_out)
        if self.unconfined:
            self.log.warning("Students' code is running unconfined.")
        place = self._autograde.coursedir
        secrets = [Path(place.root), Path(self.config.Exchange.get("root", place.root))]
        course = Course.find(Path(self.course))
        return stack.enter_context(open_grader(course, place.assignment_id, isolation, secrets))

    def _vet_points(self, key: AssignmentKey) -> None:
        points = {check_id(item.name): worth(item) for item in key.items}
        points |= {answer_id(question.name): question.points for question in key.questions}
        with Gradebook(self._autograde.coursedir.db_url) as gradebook:
            try:
                cells = gradebook.find_notebook(key.name, key.name).grade_cells
            except MissingEntry:
                cells = []
            if points != {cell.name: cell.max_score for cell in cells}:
                raise UserError(
                    f"The gradebook does not have the course's items and points for {key.name}. "
                    f"Run `mlelab nbgrader` and `nbgrader generate_assignment {key.name} --force`."
                )

    def _choose_files(self, name: str) -> None:
        """Every submission counts, whatever its files are called, and none is overwritten."""
        autograde = self._autograde
        autograde.coursedir = place = copy.copy(autograde.coursedir)  # formgrader shares it
        place.ignore = [*place.ignore, *CARRIED]
        folders = place.format_path(place.submitted_directory, place.student_id, name)
        self._submissions = set(map(Path, glob.glob(folders)))  # noqa: PTH207
        autograde.assignments = {str(f): [str(f / f"{name}.ipynb")] for f in self._submissions}
        source = Path(place.format_path(place.source_directory, ".", name))
        autograde.exclude_overwriting = {name: [path.name for path in source.glob("*")]}


def _save(record: Record, marks: SubmittedNotebook) -> None:
    """Marks and comments that a person gave are other fields, and are left alone."""
    scores = {check_id(name): item["score"] for name, item in record["items"].items()}
    scores |= {answer_id(name): answer["score"] for name, answer in record["written"].items()}
    for grade in marks.grades:
        grade.auto_score = scores[grade.name]
        # As in stock nbgrader, a person's mark wants another look after a regrade.
        grade.needs_manual_grade = grade.auto_score is None or grade.manual_score is not None
