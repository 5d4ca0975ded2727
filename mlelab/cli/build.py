"""The command that publishes a course."""

import re
import signal
from argparse import Namespace
from typing import Any

from autograder.errors import UserError
from mlelab.cli import command
from mlelab.extras import require


def register(commands: Any) -> None:
    parser = command(commands, "build", build)
    parser.add_argument(
        "--solutions",
        action="store_true",
        help="build the instructor's edition instead, in _build/instructor",
    )
    parser.add_argument("--url", default="", help="the public address that the site will have")


def build(arguments: Namespace) -> None:
    """Build the site, the PDF handouts and the students' kit, in _build."""
    if arguments.url and not re.fullmatch(r"""https?://[^\s/"'<>?#][^\s"'<>?#]*""", arguments.url):
        raise UserError(f"--url takes an address like https://example.org/mle, not {arguments.url}")
    require("book")
    from mlelab.course import Course

    course = Course.find(arguments.course)
    from mlelab.publish.build import build as build_edition

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it clears up, as on Ctrl-C
    url = arguments.url and arguments.url.rstrip("/") + "/"
    out = build_edition(course, arguments.solutions, url)
    if arguments.solutions:
        print("\nThis is the instructor's edition. It holds the solutions, so do not publish it.")
    print(f"\nHandouts:  {out / 'handouts'}\nKit:       {out / 'kit' / 'mlelab-kit.zip'}")
    print(f"Open the book in your browser: {(out / 'html' / 'index.html').as_uri()}")
