"""Grade every submission, a thread to each job, and publish the results."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, as_completed

from autograder.batch.folder import OutFolder
from autograder.batch.grader import Grader
from autograder.batch.publish import publish
from autograder.batch.records import Record, Student
from autograder.intake import Intake, Submission


def grade_class(
    intake: Intake, grader: Grader, out: OutFolder, jobs: int, amend: Callable[[Record], Record]
) -> tuple[Record, int]:
    """The results, and how many submissions were not as an earlier run left them.

    `amend` has the last word on each record: it is how hand marks come in.
    """

    def update(submission: Submission) -> bool:
        earlier = out.findings(submission.id)
        findings = grader.examine(submission.read(), earlier)
        if findings is not earlier:
            out.keep(submission.id, findings)
        return findings is not earlier

    pool = ThreadPoolExecutor(jobs)
    try:
        futures = [pool.submit(update, submission) for submission in intake.submissions]
        changed = sum(future.result() for future in _with_progress(futures))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        grader.sandboxes.close()  # after Ctrl-C, this is what ends the runs in progress
        pool.shutdown()
    students = [Student(s.id, s.name, s.entries, s.flags) for s in intake.submissions]
    about = {
        "isolation": grader.sandboxes.isolation,
        "scheme": intake.scheme,
        "skipped": intake.skipped,
    }
    return publish(out, grader.key, students, about, amend), changed


def _with_progress(futures: list[Future[bool]]) -> Iterable[Future[bool]]:
    if not sys.stderr.isatty():
        return as_completed(futures)
    from tqdm import tqdm

    return tqdm(as_completed(futures), "Grading", len(futures), leave=False, unit="student")
