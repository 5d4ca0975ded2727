"""Load a student's function from their files and observe it, here or in a confined child."""

from collections.abc import Iterator
from typing import Any, TypedDict

from autograder.reading.load import load
from autograder.running.chance import repeatable
from autograder.running.observe import Trial, describe, observe
from autograder.running.outcome import Outcome


class Job(TypedDict):
    program: Any
    trial: Trial


def run(job: Job) -> Iterator[Outcome]:
    try:
        with repeatable():
            function = load(job["program"])
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        yield describe(error)
    else:
        yield from observe(function, job["trial"])
