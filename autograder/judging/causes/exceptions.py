"""Put exceptions into words for someone new to Python, who may be used to R or MATLAB."""

import re

from autograder.judging.causes.code_errors import CODE_ERRORS
from autograder.judging.causes.habits import HABITS, PLOTTING
from autograder.judging.causes.names import unknown_name
from autograder.judging.comparison import Cause
from autograder.running.outcome import Failure

RUN_FAILURES = [
    ("timeout", r"^timeout", "Look for a loop that never ends, or a needlessly fine grid."),
    ("memory", r"^MemoryError", "It ran out of memory. Look for a huge grid or a growing list."),
    ("exit", r"^SystemExit", "Your function ends the program. Use `return`, not `exit`."),
    ("crash", r"^crash:", "Python itself stopped. Look for very deep recursion or a huge array."),
    ("files", r"^too many files:", "Your function need not write any files. Return its result."),
    ("result", r"^unusable result:", "Return just what is asked for, on a grid of modest size."),
    ("syntax", r"^(LoadError|SyntaxError)", "Python cannot run this code until that is mended."),
    ("recursion", r"^RecursionError", "Your function calls itself without end."),
    ("input", r"^(EOFError|StdinNot)", "Nobody can type into `input()` here. Use the arguments."),
    (
        "no return",
        r"^UnusableResult.* None\n",
        "End every path through your function with `return`. Printing a result does not return it.",
    ),
    (
        "whole fit",
        r"^UnusableResult.*OptimizeResult",
        "That is the optimiser's whole result. The best parameters are its `.x`, and the lowest "
        "value its `.fun`.",
    ),
    (
        "unusable result",
        r"^UnusableResult",
        "The rest of this call cannot use that. Return just what the stub lists under 'Returns'.",
    ),
    ("package", r"No module named '(.*?)'", "It needs `{0}`, which is not installed here."),
    (
        "processes",
        r"^(PermissionError|OSError).*\n.*(Pool|Process|Parallel|subprocess|Executor|socket|http)",
        "The grader allows no new processes and no network. Use an ordinary loop, and the data "
        "that the stub loads.",
    ),
    (
        "file",
        r"^(FileNotFoundError|PermissionError)",
        "It needs a file, or a permission, that it does not have here. Load the data as the "
        "stub does.",
    ),
]

# Each rule is (cause, pattern, advice). A pattern is sought in "Kind: message" followed, on a
# second line, by the student's line of code. The first to match counts, and its groups fill in
# the advice.
RULES = [*RUN_FAILURES, *PLOTTING, *HABITS, *CODE_ERRORS]


def explain(failure: Failure) -> Cause:
    code = failure["frames"][-1] if failure["frames"] else ""
    text = f"{failure['kind']}: {' '.join(failure['message'].split())}\n{code}"
    if not text.startswith("NameError"):
        for name, pattern, advice in RULES:
            if found := re.search(pattern, text):
                return Cause(name, advice.format(*filter(None, found.groups())))
    advice = "Run this call yourself, and print the values used on that line."
    return unknown_name(text) or Cause("exception", advice)
