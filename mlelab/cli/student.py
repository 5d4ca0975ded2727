"""A student's commands."""

import time
from argparse import Namespace
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from mlelab.cli import command


def register(commands: Any) -> None:
    parsers = {
        run: command(commands, run.__name__, run, course=False)
        for run in (check, hint, progress, handin)
    }
    for run in (check, progress, handin):
        parsers[run].add_argument("path", nargs="?", type=Path, default=Path(), metavar="PATH")
    parsers[check].add_argument("--watch", action="store_true", help="check again at every save")
    parsers[hint].add_argument("exercise", help="its name or its stub file")
    parsers[hint].add_argument("number", nargs="?", type=int, default=1, help="default: 1")


def check(arguments: Namespace) -> int:
    """Check a file, notebook or folder, and say why an answer is wrong.

    Exits with 0 only when all of it passes; extra credit may be left unstarted.
    """
    if not (arguments.watch and arguments.path.exists()):
        return _check(arguments.path)
    from mlelab.student.watch import saves

    for _ in saves(arguments.path if arguments.path.is_dir() else arguments.path.parent):
        print(f"\n===== {time.strftime('%H:%M:%S')} =====")
        try:
            _check(arguments.path)
        except UserError as error:
            print(error)
        print("Watching for changes. Press Ctrl-C to stop.", flush=True)
    return 0


def _check(path: Path) -> int:
    from mlelab.student.saved import Saved

    passed = True
    for report in Saved(path).reports():
        table = report.table() if len(report.rows()) > 1 or not report.results else ""
        print(*filter(None, [report.details(), table]), sep="\n\n", end="\n\n")
        passed &= bool(report)
    return 0 if passed else 1


def hint(arguments: Namespace) -> None:
    """Show one hint for an exercise."""
    from mlelab.student.hints import hint_text
    from mlelab.student.shelf import find_shelf

    given = Path(arguments.exercise)
    _, key = find_shelf(given.parent).item(given.name.removesuffix(".py"))
    following = f"For the next: mlelab hint {key.name} {arguments.number + 1}"
    print(hint_text(key, arguments.number, following))


def progress(arguments: Namespace) -> None:
    """Show a table of where each exercise stands."""
    from mlelab.student.saved import Saved

    print(*(report.table() for report in Saved(arguments.path).reports()), sep="\n\n")


def handin(arguments: Namespace) -> None:
    """Check an assignment's folder, say what is blank, and pack it into one zip."""
    from mlelab.student.packing import pack

    print(pack(arguments.path))
