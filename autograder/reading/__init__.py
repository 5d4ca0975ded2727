"""From a student's scripts and notebooks to candidate programs and written answers."""

from autograder.reading.load import STUDENT_PREFIX, LoadError
from autograder.reading.work import Answer, Work
from autograder.reading.written import Written, answer_template

__all__ = [
    "STUDENT_PREFIX",
    "Answer",
    "LoadError",
    "Work",
    "Written",
    "answer_template",
]
