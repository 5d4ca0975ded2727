"""The command line. Each module here adds commands; the students' kit has only `student`.

Commands import what they need when they run, so that `--help` starts at once.
"""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from autograder.errors import UserError

Run = Callable[[argparse.Namespace], int | None]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see `{self.prog} --help`)")


def command(commands: Any, name: str, run: Run, course: bool = True) -> argparse.ArgumentParser:
    """Add a command, described by `run`'s docstring. It exits with what `run` returns."""
    summary = (run.__doc__ or "").partition("\n")[0]
    parser = commands.add_parser(name, help=summary, description=run.__doc__)
    parser.set_defaults(run=run)
    if course:
        default = "default: the course around the current folder, or else mlelab's own"
        parser.add_argument("--course", type=Path, metavar="DIR", help=default)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["MPLBACKEND"] = "Agg"  # no command opens a window
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # names that a console cannot show
    parser = _Parser(prog="mlelab", description="A course on maximum likelihood, and its grader.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}").register(commands)
    parser.set_defaults(run=lambda _: parser.print_help())
    try:
        arguments = parser.parse_args(argv)
        return arguments.run(arguments) or 0
    except BrokenPipeError:  # as under `| head`
        return 1
    except (UserError, OSError) as error:
        print(f"mlelab: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nmlelab: stopped.", file=sys.stderr)
        return 130
