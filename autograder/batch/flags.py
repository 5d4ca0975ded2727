"""Why a submission as a whole needs a person's look."""

import re
from collections.abc import Iterable, Mapping, Sequence

from autograder.judging.key import AssignmentKey
from autograder.reading import Work

CODE_FILE = re.compile(r"\.(py|ipynb|r|rmd|qmd)(\.txt|\.json)? cannot be used", re.IGNORECASE)
MOST_CAUSES = 5


def work_flags(
    work: Work,
    files: Mapping[str, bytes],
    key: AssignmentKey,
    answered: set[str],
    others: Mapping[str, Sequence[str]],
) -> list[str]:
    """`answered` names functions; `others` has the functions of the course's other assignments."""
    wanted = {item.function for item in key.items}
    taken = wanted.union(*others.values())
    mislaid = list(filter(None, (work.mislaid(name, taken) for name in sorted(wanted - answered))))
    if wanted and not answered:
        causes = mislaid + work.problems if mislaid else _why_nothing(work, files, wanted, others)
        return [f"no code answers: {cause}" for cause in causes[:MOST_CAUSES]]
    if wanted - answered:  # they may be in such a file
        return [*mislaid, *filter(CODE_FILE.search, work.problems)][:MOST_CAUSES]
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
