"""Two places where stock nbgrader would do harm in silence."""

import json
import sys
from contextlib import suppress
from typing import Any

from nbgrader.api import Grade, Gradebook, MissingEntry
from nbgrader.plugins import CsvExportPlugin
from nbgrader.preprocessors import NbGraderPreprocessor

NO_KERNEL = {"name": "nbgrader_config.py-was-not-loaded", "display_name": "None"}


class NoKernel(NbGraderPreprocessor):
    """After a typo in its configuration, nbgrader carries on and runs notebooks unconfined.

    It takes their kernel from the gradebook, so the gradebook names one that does not exist.
    """

    def preprocess(self, notebook: Any, resources: Any) -> tuple[Any, Any]:
        about = resources["nbgrader"]
        with Gradebook(about["db_url"]) as gradebook, suppress(MissingEntry):  # as with --no-db
            entry = gradebook.find_notebook(about["notebook"], about["assignment"])
            entry.kernelspec = json.dumps(NO_KERNEL)
            gradebook.db.commit()
        return notebook, resources


class Export(CsvExportPlugin):
    """nbgrader's own CSV, in which whatever has no mark yet counts as zero."""

    def export(self, gradebook: Gradebook) -> None:
        unmarked = [
            grade
            for grade in gradebook.db.query(Grade).filter_by(auto_score=None, manual_score=None)
            if (not self.assignment or grade.assignment.name in map(str, self.assignment))
            and (not self.student or grade.student.id in map(str, self.student))
        ]
        if failed := [grade for grade in unmarked if grade.cell_type == "code"]:
            sys.exit(f"Nothing was exported: the grader failed on {_whose(failed)}. Run autograde.")
        super().export(gradebook)
        if unmarked:
            self.log.warning("Unmarked written answers count as 0 for %s.", _whose(unmarked))


def _whose(grades: list[Grade]) -> str:
    return ", ".join(sorted({f"{g.student.id} ({g.assignment.name})" for g in grades}))
