"""A course on disk: its solutions, chapters and settings, and the keys recorded from them."""

import re
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

import platformdirs

import autograder
from autograder.digest import digest
from autograder.errors import UserError
from autograder.files import write_atomically
from autograder.judging.key import AssignmentKey
from autograder.wording import no_such_assignment
from mlelab.settings import Settings, read_settings

if TYPE_CHECKING:
    from autograder.authoring.assignment import Assignment

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the course inside the package; a checkout has it alongside.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent
SETTINGS = "course.toml"
CONTENTS = (SETTINGS, "_config.yml", "_toc.yml", "chapters", "solutions")
KEY_CACHE = platformdirs.user_cache_path("mlelab") / "keys"
IMPORT = re.compile(rb"(?m)^[ \t]*(?:from|import) [^(\n]*(?:\([^)]*\))?\n?")


@dataclass(frozen=True)
class Course:
    root: Path

    @classmethod
    def find(cls, folder: Path | None = None) -> Self:
        """The course in `folder`; else the one around the current folder; else mlelab's own."""
        candidates = [folder] if folder else [Path.cwd(), *Path.cwd().parents, SHIPPED]
        for root in candidates:
            if (root / SETTINGS).is_file() and (root / "solutions").is_dir():
                return cls(root.resolve())
        raise UserError(f"{folder} is not a course: it needs {SETTINGS} and a solutions folder.")

    @cached_property
    def names(self) -> list[str]:
        """The assignments."""
        files = [*self.root.glob("solutions/*/*_checks.py"), *self.root.glob("solutions/*/*.md")]
        return sorted({path.parent.name for path in files})

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self.root / SETTINGS, self.names)

    @property
    def secrets(self) -> list[Path]:
        """What students' code must never read."""
        held = [root / name for root in {self.root, SHIPPED} for name in CONTENTS]
        return [*held, KEY_CACHE]

    def folder(self, name: str) -> Path:
        if name not in self.names:
            raise UserError(no_such_assignment(name, self.names))
        return self.root / "solutions" / name

    def functions(self, name: str) -> list[str]:
        """Found without importing anything: a solution's file is named after its function."""
        paths = self.folder(name).glob("*.py")
        return sorted(path.stem for path in paths if b"BEGIN SOLUTION" in path.read_bytes())

    def item_names(self, name: str) -> list[str]:
        """An assignment's functions and questions."""
        return self.functions(name) + sorted(path.stem for path in self.folder(name).glob("*.md"))

    def copy_to(self, folder: Path) -> None:
        if folder.is_file() or (folder.exists() and any(folder.iterdir())):
            raise UserError(f"{folder} is not empty. Name a new folder for the course.")
        folder.mkdir(parents=True, exist_ok=True)
        for source in (self.root / name for name in CONTENTS):
            if source.is_dir():
                ignore = shutil.ignore_patterns("__pycache__")
                shutil.copytree(source, folder / source.name, ignore=ignore)
            else:
                shutil.copyfile(source, folder / source.name)

    def declared(self, name: str) -> "Assignment":
        """An assignment as its authors wrote it, before this course's settings."""
        from autograder.authoring.assignment import load_assignment  # imports every solution

        return load_assignment(self.folder(name))

    def assignment(self, name: str) -> "Assignment":
        declared = self.declared(name)
        self.settings.vet_names(name, [item.name for item in declared.items])
        return replace(declared, items=self.settings.apply(name, declared.items))

    def key(self, name: str) -> AssignmentKey:
        """All of an assignment's keys, hidden cases included."""
        key = self._recorded(name)
        self.settings.vet_names(name, key.names)
        items = self.settings.apply(name, key.items)
        return replace(key, items=items, questions=self.settings.apply(name, key.questions))

    def sources(self, name: str) -> list[Path]:
        """An assignment's files, the shared ones, and those of any folder that they import from."""
        solutions = self.root / "solutions"
        unread = {path.name for path in solutions.glob("*") if path.is_dir()} - {name}
        paths: list[Path] = []
        found = [*solutions.glob("*"), *(solutions / name).rglob("*")]
        while files := [p for p in found if p.is_file() and p.parent.name != "__pycache__"]:
            paths += files
            imported = unread & _imported_names(files)
            unread -= imported
            found = [path for folder in imported for path in (solutions / folder).rglob("*")]
        return paths

    def fingerprint(self, name: str) -> str:
        """Changes when anything that an assignment's keys or verdicts depend on does."""
        engine = Path(autograder.__file__).parent
        paths = [*self.sources(self.folder(name).name), *engine.glob("*.py")]
        for part in ("authoring", "judging", "reading", "running"):
            paths += (engine / part).rglob("*.py")
        paths += (PACKAGE / "data").glob("*.*")
        return digest(name, sorted(path.name.encode() + path.read_bytes() for path in paths))

    def _recorded(self, name: str) -> AssignmentKey:
        path = KEY_CACHE / f"{name}-{self.fingerprint(name)}.json"
        with suppress(OSError):
            return AssignmentKey.loads(path.read_bytes())
        from autograder.authoring.record import record_assignment

        if sys.stderr.isatty():
            print(f"Recording the keys of '{name}' (once).", file=sys.stderr)
        key = record_assignment(self.declared(name))
        with suppress(OSError):  # with a read-only home, keys are just recorded each time
            KEY_CACHE.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(path, key.dumps())
        return key


def _imported_names(paths: list[Path]) -> set[str]:
    """Every word of every import statement."""
    code = b"\n".join(path.read_bytes() for path in paths if path.suffix == ".py")
    return set(re.findall(r"\w+", b"".join(IMPORT.findall(code)).decode(errors="replace")))
