"""Why a submission as a whole needs a person's look."""

import re
from collections.abc import Iterable, Mapping, Sequence

from autograder.judging.key import AssignmentKey
from autograder.reading import Work

CODE_FILE = re.compile(r"\.(py|ipynb|r|rmd|qmd) cannot be used", re.IGNORECASE)
MOST_CAUSES = 5


def work_flags(
    work: Work,
    files: Mapping[str, bytes],
    key: AssignmentKey,
    answered: set[str],
    others: Mapping[str, Sequence[str]],
) -> list[str]:
    """`answered` names functions; `others` has the functions of the course's other assignments."""
    if key.items and not answered:
        causes = _why_nothing(work, files, {item.function for item in key.items}, others)
        return [f"no code answers: {cause}" for cause in causes[:MOST_CAUSES]]
    if any(item.function not in answered for item in key.items):  # they may be in such a file
        return list(filter(CODE_FILE.search, work.problems))[:MOST_CAUSES]
    return []


def _why_nothing(
    work: Work, files: Mapping[str, bytes], wanted: set[str], others: Mapping[str, Sequence[str]]
) -> list[str]:
    usable = [
        data
        for path, data in files.items()
        if not any(problem.startswith(f"{path} cannot") for problem in work.problems)
    ]
    has_stubs = _defines(usable, wanted)
    causes = [
        f"this is work for another assignment, '{name}'"
        for name, functions in others.items()
        # The kit has every assignment's stubs, so beside ours only real answers tell.
        if (any(map(work.answers, functions)) if has_stubs else _defines(usable, functions))
    ]
    causes += work.problems + ["the stubs are untouched"] * has_stubs
    return causes or ["no function has the name of an exercise"] * bool(files)


def _defines(contents: list[bytes], functions: Iterable[str]) -> bool:
    return any(f"def {name}(".encode() in data for name in functions for data in contents)
