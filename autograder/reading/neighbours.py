"""Find which of a student's own files an import means."""

import ast
import re
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import PurePosixPath

from autograder.reading.documents import plain_stem
from autograder.reading.names import is_stub
from autograder.reading.script import Script
from autograder.reading.statements import Statement, single_imports

MAX_STAR_DEPTH = 20
MAX_STAR_NAMES = 50_000  # in all of a student's files; further stars are left to fail
OLD_COPY = re.compile(r"(?<![a-z])(old|backup|bak|draft|scratch|untitled|copy)(?![a-z])")


class Neighbours:
    def __init__(self, scripts: list[Script]) -> None:
        self._scripts = {s.path: s for s in sorted(scripts, key=lambda s: _likeliest(s.path))}
        self._statements = {path: script.statements for path, script in self._scripts.items()}
        self._by_stem: dict[str, list[str]] = {}
        for path in self._statements:
            package = PurePosixPath(path).parent.name.casefold()
            stem = package if plain_stem(path) == "__init__" else plain_stem(path)
            self._by_stem.setdefault(stem, []).append(path)
        self._star_names = 0
        for path in self._scripts:
            if "*" in self._scripts[path].binders:
                self._scripts[path] = Script(path, self._without_stars(path, {path}))

    @property
    def scripts(self) -> list[Script]:
        """Likeliest to be the student's final work first."""
        return list(self._scripts.values())

    def files(self, module: str, importer: str) -> list[Script]:
        """The files that `module`, which may be dotted or relative, could name; nearest first."""
        last = module.rpartition(".")[2]
        paths = [path for path in self._by_stem.get(last.casefold(), []) if path != importer]
        if not paths or is_installed(module):
            return []
        wanted = PurePosixPath(importer).parent / f"{module.strip('.').replace('.', '/')}.py"
        paths.sort(key=lambda p: (p != str(wanted), PurePosixPath(p).parent != wanted.parent))
        return [self._scripts[path] for path in paths]

    def provider(self, module: str, name: str, importer: Script) -> Script | None:
        """The file that holds the real `name`, when `importer` asks `module` for it."""
        if is_installed(module):
            return None
        named = self.files(module, importer.path)
        for script in named:
            nodes = [script.statements[index].node for index in script.binders.get(name, [])]
            if not all(map(is_stub, nodes)):
                return script
        # That file is a stub, or has a name that we cannot match, or was not handed in.
        named.sort(key=lambda script: name not in script.binders)
        return self.definer(name, importer) or next(iter(named), None)

    def definer(self, name: str, other_than: Script) -> Script | None:
        others = (script for script in self.scripts if script is not other_than)
        return next((script for script in others if script.definitions(name)), None)

    def _without_stars(self, path: str, seen: set[str]) -> list[Statement]:
        """Spell out `from neighbour import *`, name by name."""
        result = []
        for statement in self._statements[path]:
            node = _star(statement)
            files = self.files(module_of(node), path) if node else []
            if not (node and files) or self._star_names > MAX_STAR_NAMES:
                result.append(statement)
                continue
            names = [ast.alias(name) for name in sorted(self._public(files[0].path, seen))]
            spelt_out = ast.ImportFrom(node.module, names, node.level)
            result += single_imports(spelt_out, statement.place, statement.line)
            for other in self._statements[files[0].path]:
                if (star := _star(other)) and is_installed(module_of(star)):
                    result.append(other)
            self._star_names += len(names) + len(files[0].statements)
        return result

    def _public(self, path: str, seen: set[str]) -> set[str]:
        script = self._scripts[path]
        if "*" in script.binders and path not in seen and len(seen) < MAX_STAR_DEPTH:
            seen.add(path)
            script = Script(path, self._without_stars(path, seen))
        return {name for name in script.binders if name.isidentifier() and name[0] != "_"}


def module_of(node: ast.ImportFrom) -> str:
    return "." * node.level + (node.module or "")


@cache
def is_installed(module: str) -> bool:
    top = module.partition(".")[0]
    if not top or top in sys.stdlib_module_names:
        return bool(top)
    try:
        spec = find_spec(top)
    except (ImportError, ValueError):
        return False
    # In a self-check the student's own folder may be on the path; its scripts are not installed.
    origin = (spec and spec.origin) or ""
    return origin.endswith("__init__.py") or "-packages" in origin


def _star(statement: Statement) -> ast.ImportFrom | None:
    node = statement.node
    return node if isinstance(node, ast.ImportFrom) and node.names[0].name == "*" else None


def _likeliest(path: str) -> tuple[bool, int, int, str]:
    """Old copies last, then shallow before deep, then the highest download number first."""
    number = re.search(r"[-(](\d{1,3})\)?\.\w+$", path)
    is_old = bool(OLD_COPY.search(path.casefold()))
    return is_old, path.count("/"), -int(number[1]) if number else 0, path
