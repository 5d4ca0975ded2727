"""Imports point one way, in the order that docs/architecture.md gives."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
ORDER = [folder.replace("/", ".") for folder in re.findall(r"(?m)^\| `(\w+/\w+)` \|", PAGE)]


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_each_package_imports_only_those_above_it():
    assert len(ORDER) > 10
    for place, package in enumerate(ORDER):
        paths = list((ROOT / package.replace(".", "/")).rglob("*.py"))
        assert paths, package
        for path in paths:
            below = tuple(f"{later}." for later in ORDER[place + 1 :])
            assert not [name for name in imported(path) if name.startswith(below)], path


def test_the_engine_knows_nothing_of_the_course():
    for path in (ROOT / "autograder").rglob("*.py"):
        assert not [name for name in imported(path) if name.startswith(("mlelab", "solutions"))]
