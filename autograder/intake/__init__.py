"""From a folder or a zip, as an LMS gives it, to one submission per student."""

from autograder.intake.contents import Contents, read_path
from autograder.intake.submissions import Intake, Submission, find_submissions

__all__ = ["Contents", "Intake", "Submission", "find_submissions", "read_path"]
