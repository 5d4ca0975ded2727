"""Which files a confined child may read: Python and its libraries, less the secrets."""

import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

from autograder.sandbox.terms import SandboxFault

_SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"),
    *("/usr/share/fonts", "/usr/local/share/fonts", "/usr/share/zoneinfo", "/etc/localtime"),
    "/dev/urandom",
)


class Readable:
    """Worked out in the server, once everything has been imported."""

    def __init__(self, secrets: Iterable[Path]) -> None:
        self.secrets = {secret.resolve() for secret in secrets}
        installed = _existing(filter(_holds_libraries, map(Path, sys.path)))
        loose = {path for path in _imported() if not _within(path, installed)}
        for path in loose:
            if _within(path, self.secrets):
                raise SandboxFault(f"{path} is secret, but student code needs to import it.")
        self.python = installed | loose
        prefixes = (Path(prefix, "lib") for prefix in (sys.prefix, sys.base_prefix))
        system = _existing([*map(Path, _SYSTEM), *prefixes, Path(os.environ["MPLCONFIGDIR"])])
        # Another Python's packages may include another copy of the answers.
        foreign = _existing(path for lib in system for path in lib.glob("python3*/*-packages"))
        self._hidden = self.secrets | _compiled(self.secrets) | (foreign - installed)
        self.roots = (self.python | system) - self._hidden

    def whole(self) -> set[Path]:
        """Files and folders with nothing hidden in them. Landlock can allow, but not deny."""
        above_hidden = {parent for path in self._hidden for parent in path.parents}

        def carve(path: Path) -> Iterator[Path]:
            if path in above_hidden:
                for inner in path.iterdir():
                    if inner not in self._hidden and not inner.is_symlink():
                        yield from carve(inner)
            else:
                yield path

        return {path for root in self.roots for path in carve(root)}


def _holds_libraries(entry: Path) -> bool:
    """True of the standard library and of where pip installs; false of a checkout."""
    standard = Path(sysconfig.get_path("stdlib"))
    return (
        entry.is_relative_to(standard)
        or entry.name in ("lib-dynload", "site-packages", "dist-packages")
        or any(entry.glob("*.dist-info"))
    )


def _imported() -> set[Path]:
    """The folder or file of each top-level module. It is how editable installs are found."""
    places: list[str] = []
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None) if "." not in name else None
        if spec and spec.submodule_search_locations:
            places += spec.submodule_search_locations
        elif spec and spec.has_location:
            places.append(spec.origin)
    return _existing(map(Path, places))


def _compiled(secrets: set[Path]) -> set[Path]:
    sources = (secret for secret in secrets if secret.suffix == ".py")
    return {
        path for source in sources for path in source.parent.glob(f"__pycache__/{source.stem}.*")
    }


def _existing(paths: Iterable[Path]) -> set[Path]:
    return {path.resolve() for path in paths if os.access(path, os.F_OK)}


def _within(path: Path, folders: set[Path]) -> bool:
    return not folders.isdisjoint([path, *path.parents])
