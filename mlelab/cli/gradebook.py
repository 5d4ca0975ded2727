"""Commands that send marks and feedback back to a learning management system."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from autograder.errors import UserError
from mlelab.cli import command

if TYPE_CHECKING:
    from autograder.gradebooks.export import Export

BEHIND = "The feedback pages lack your latest hand marks. Run `mlelab grade` again."


def register(commands: Any) -> None:
    filling, packing = (command(commands, r.__name__, r, course=False) for r in (export, feedback))
    for parser, default in ((filling, "gradebook.csv"), (packing, "feedback.zip")):
        parser.add_argument("results", type=Path, metavar="RESULTS_DIR", help="from `mlelab grade`")
        parser.add_argument(
            "--out", type=Path, metavar="FILE", help=f"default: RESULTS_DIR/upload/{default}"
        )
    filling.add_argument(
        "--gradebook", required=True, type=Path, metavar="FILE", help="the CSV that you downloaded"
    )
    filling.add_argument("--column", metavar="TITLE", help="to fill in, if there is a choice")
    filling.add_argument("--scale", action="store_true", help="to the gradebook's own maximum")


def export(arguments: Namespace) -> int:
    """Fill in a copy of your Canvas gradebook export or Moodle grading worksheet.

    Only final totals go in. It exits with 1 if a graded student is left out.
    """
    from autograder.gradebooks.export import export as fill_in
    from autograder.gradebooks.standing import current_results
    from autograder.gradebooks.table import Table

    results, is_behind = current_results(arguments.results)
    table, out = Table(arguments.gradebook), _destination(arguments, "gradebook.csv")
    if out.resolve() == arguments.gradebook.resolve():
        raise UserError(f"{out} would be overwritten. Name another file with --out.")
    filled = fill_in(results, table, arguments.column, arguments.scale)
    filled.report.extend(["", BEHIND] * is_behind)
    return _deliver(filled, out)


def feedback(arguments: Namespace) -> int:
    """Pack everyone's feedback in a zip, to return through Canvas, Moodle or by hand.

    It exits with 1 if a student is left out.
    """
    from autograder.gradebooks.returning import pack_feedback
    from autograder.gradebooks.standing import current_results

    results, is_behind = current_results(arguments.results)
    if is_behind:
        raise UserError(BEHIND)
    out = _destination(arguments, "feedback.zip")
    return _deliver(pack_feedback(arguments.results, results), out)


def _destination(arguments: Namespace, name: str) -> Path:
    default = arguments.results / "upload" / name
    out: Path = arguments.out or default
    if out.exists() and out.resolve() != default.resolve():
        raise UserError(f"{out} exists already. Delete it, or name another file with --out.")
    return out


def _deliver(made: "Export", out: Path) -> int:
    from autograder.batch.text import printable
    from autograder.files import write_atomically

    write_atomically(out, made.content)
    print(*map(printable, made.report), f"\nWrote {out}", sep="\n")
    return 0 if made.is_complete else 1
