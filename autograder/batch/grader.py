"""Grade one student's files. A class, nbgrader and Gradescope all come here, so they agree."""

import site
import sys
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from autograder.batch.feedback import page
from autograder.batch.findings import Findings
from autograder.batch.flags import work_flags
from autograder.batch.records import Record, Student, record
from autograder.batch.replies import outcomes_in
from autograder.batch.sandboxes import Sandboxes
from autograder.batch.text import on_disk, short_line
from autograder.digest import digest
from autograder.intake import Contents
from autograder.judging.key import AssignmentKey, Key
from autograder.judging.marker import best_answer
from autograder.judging.verdict import Verdict
from autograder.reading import Answer, Work
from autograder.running.outcome import Outcome
from autograder.running.program import Job
from autograder.sandbox import Limits, SandboxFault

SET_UP_CASES = 2  # a run's imports and top-level statements get as much time as this many cases
REPLY_MB = 32  # room for a table of 50,000 rows in every case
MOST_PANELS, MOST_VERTICES = 4, 50_000  # of the plots that are kept to show
NOT_WORK = "pyproject.toml"  # comes with a kit
KILLED = "crashed Python (Killed"
_READING = threading.Lock()  # neither ast.parse nor catch_warnings is safe in threads


class Graded(NamedTuple):
    record: Record  # as in results.json
    page: str
    verdicts: dict[str, Verdict]  # without the items that met a fault of the grader


@dataclass(frozen=True)
class Grader:
    """Threads may share one. Whoever opens `sandboxes` closes them."""

    key: AssignmentKey
    sandboxes: Sandboxes
    fingerprint: str  # changes whenever the keys or the judging do
    memory_mb: int
    scratch_mb: int
    others: Mapping[str, Sequence[str]]  # the functions of the course's other assignments

    def grade(self, student: Student, contents: Contents) -> Graded:
        findings = self.examine(contents)
        result = record(student, findings, self.key)
        return Graded(result, page(result, findings, self.key), findings.verdicts(self.key))

    def examine(self, contents: Contents, earlier: Findings | None = None) -> Findings:
        """Judge only what has changed since `earlier`, which is returned if nothing has."""
        earlier = earlier or Findings()
        setting = self.fingerprint, self.memory_mb, self.scratch_mb, self.sandboxes.isolation
        basis = digest(setting, _installation())
        seconds = [item.seconds for item in self.key.items]
        stamp = digest(basis, self.key.names, seconds, self.others, contents)
        if earlier.stamp == stamp:
            return earlier
        try:
            findings, answers, data = self._read(contents)
        except Exception as error:
            return Findings(faults=dict.fromkeys(self.key.names, _fault(error)))
        for item in self.key.items:
            name, tried = item.name, answers[item.function]
            try:
                item_stamp = digest(basis, item.seconds, ascii(tried), data)
                if earlier.item_stamps.get(name) == item_stamp:
                    findings.own[name], repeatable = earlier.own[name], True
                else:
                    findings.own[name], repeatable = self._judge(item, tried, data)
            except Exception as error:
                findings.faults[name] = _fault(error)
            else:
                findings.item_stamps |= {name: item_stamp} if repeatable else {}
        is_whole = len(findings.item_stamps) == len(self.key.items)
        return replace(findings, stamp=stamp if is_whole else "")

    def _read(
        self, contents: Contents
    ) -> tuple[Findings, dict[str, list[Answer]], dict[str, bytes]]:
        files = {path: data for path, data in contents.files.items() if not path.endswith(NOT_WORK)}
        with _READING:
            work = Work(files)
            answers = {name: work.answers(name) for name in {i.function for i in self.key.items}}
            answered = {name for name, found in answers.items() if found}
            flags = work_flags(work, files, self.key, answered, self.others)
            findings = Findings(
                written={
                    q.name: [*work.replies(q.name, q.heading, q.text)] for q in self.key.questions
                },
                unread=[*contents.problems, *work.problems],
                syntax_errors=work.syntax_errors,
                flags=[*contents.problems, *flags],
            )
        return findings, answers, work.data_files

    def _judge(
        self, item: Key, answers: list[Answer], data: dict[str, bytes]
    ) -> tuple[Verdict, bool]:
        """The verdict, and whether another run would give the same."""
        seconds = item.seconds * (len(item.cases) + SET_UP_CASES)
        limits = Limits(seconds, self.memory_mb, self.scratch_mb, REPLY_MB)
        killed = False

        def run(job: Job) -> list[Outcome]:
            nonlocal killed
            reply = self.sandboxes.run(job, limits, _beside(job["program"]["file"], data))
            killed |= reply.detail.startswith(KILLED)
            return outcomes_in(reply, len(item.cases))

        verdict = best_answer(item, answers, run)
        small = (p for p in verdict.panels if sum(len(m["x"]) for m in p["marks"]) <= MOST_VERTICES)
        verdict = replace(verdict, panels=list(small)[:MOST_PANELS])
        if killed and verdict.status != "passed":
            flag = f"{item.name} was killed, perhaps for lack of memory; run again with fewer jobs"
            return replace(verdict, flags=[*verdict.flags, flag]), False
        return verdict, True


def _beside(script: str, data: dict[str, bytes]) -> dict[str, bytes]:
    """Data files by their own paths, and by their paths from the folder that holds the code."""
    home = PurePosixPath(script).parent
    files = {PurePosixPath(name): content for name, content in data.items()}
    files |= {path.relative_to(home): files[path] for path in files if home in path.parents}
    folders = {folder for path in files for folder in path.parents}
    return {
        on_disk(str(path)): content
        for path, content in files.items()
        if path not in folders and len(str(path).encode()) <= 255  # a zip allows what no disk does
    }


def _fault(error: Exception) -> str:
    return short_line(str(error) if isinstance(error, SandboxFault) else repr(error))


@cache
def _installation() -> str:
    """Changes with this code, and when a package, perhaps one that a student needs, is added."""
    here = Path(__file__).parent
    code = sorted([*here.glob("*.*"), *here.with_name("sandbox").glob("*.py")])
    # Not sys.path, to which an import (of setuptools, for one) may add private copies.
    folders = [*site.getsitepackages(), site.getusersitepackages()]
    packages = {found.name for folder in folders for found in Path(folder).glob("*.dist-info")}
    return digest(sys.version, sorted(packages), [path.read_bytes() for path in code])
