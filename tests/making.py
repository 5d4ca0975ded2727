"""Synthetic submissions, built from the solutions, and an instructor's desk to grade them at."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import pytest

from autograder.sandbox import unavailable

ROOT = Path(__file__).parents[1]
MLELAB = [sys.executable, "-m", "mlelab"]
FROGS, TANKS, BAND = "NLL_frogOccupancy", "binomNLL2", "Rffuncresp"
needs_confinement = pytest.mark.skipif(bool(unavailable()), reason=str(unavailable()))
# Worked out by hand, so that `frogs` owes nothing to the solution.
RIGHT = "-(math.log(120 * 45 * 210) + 11 * math.log(p) + 19 * math.log(1 - p))"
# The bare outline of another assignment.
PONDS = {"count_newts.py": "### BEGIN SOLUTION", "count_newts_checks.py": ""}


def solution(name):
    code = (ROOT / "solutions/lab" / f"{name}.py").read_text("utf-8").split('"""\n', 1)[1]
    return re.sub(r" *### (BEGIN|END) SOLUTION\n", "", code).replace("from .", "from ")


def frogs(first="", result=RIGHT):
    """An answer to the first exercise that does `first` and returns `result`."""
    body = textwrap.indent(f"{textwrap.dedent(first).strip()}\nreturn {result}", "    ")
    return f"import math, os, sys\nimport numpy as np\n\ndef {FROGS}(p):\n{body}\n"


def notebook(*cells):
    cells = [{"cell_type": "code", "source": c} if isinstance(c, str) else c for c in cells]
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells})


def zipped(files, method=zipfile.ZIP_DEFLATED):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", method) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return archive.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def make_course(folder, settings=""):
    """The lab alone."""
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(
        ROOT / "solutions/lab", folder / "solutions/lab", ignore=ignore, dirs_exist_ok=True
    )
    for path in ROOT.glob("solutions/*.py"):
        shutil.copy(path, folder / "solutions")
    return write(folder, {"course.toml": settings})


class Desk:
    """An instructor's folders: course, class, out, and a temporary folder."""

    def __init__(self, folder, settings=""):
        self.course = make_course(folder / "course", settings)
        write(self.course / "solutions/ponds", PONDS)
        self.submissions, self.out, self.tmp = folder / "class", folder / "out", folder / "tmp"
        self.tmp.mkdir()

    def start(self, *options, program=MLELAB, env=None, stderr=subprocess.PIPE):
        paths = [self.submissions, "--course", self.course, "--out", self.out]
        return subprocess.Popen(
            [*program, "grade", *paths, "--assignment", "lab", *options],
            env={**os.environ, "TMPDIR": str(self.tmp), **(env or {})},
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
        )

    def grade(self, *options, status=0, **how):
        process = self.start(*options, **how)
        self.said, self.complaint = process.communicate()
        assert process.returncode == status, (self.complaint, self.said)
        return self

    @property
    def results(self):
        return json.loads((self.out / "results.json").read_bytes())

    @property
    def students(self):
        return {student["id"]: student for student in self.results["students"]}

    def item(self, id_, name=FROGS):
        return self.students[id_]["items"][name]

    def page(self, id_):
        return (self.out / self.students[id_]["page"]).read_text("utf-8")
