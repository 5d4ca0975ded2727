"""The entry that the tests run: the job is the body of a generator."""

import textwrap


def run(source):
    names = {}
    body = textwrap.indent(textwrap.dedent(source), "    ")
    exec(f"import os, sys, time\ndef program():\n{body}\n    yield from ()", names)
    yield from names["program"]()
