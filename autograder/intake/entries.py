"""One read-only view of what is in a folder or a zip. Links are seen but never followed."""

import io
import os
import stat
import threading
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any, cast

MAX_INDEX_BYTES = 50_000_000  # a zip's list of names: some 300,000 entries
LINK = "a link, which is never followed"
WINDOWS_JUNCTION = 0xA0000003
ENCRYPTED, UTF8_NAMES = 0x1, 0x800  # bits of a zip entry's flags


@dataclass(frozen=True, slots=True)
class Entry:
    """A folder has `children`, a file has `open`, and anything else a `fault`."""

    name: str
    size: int = 0
    children: Callable[[], Iterable["Entry"]] | None = None
    open: Callable[[], IO[bytes]] | None = None
    fault: str = ""


def on_disk(path: Path) -> Entry:
    name = _tidy(os.fsencode(path.name).decode(errors="backslashreplace").replace("\\x", "%"))
    try:
        status = path.lstat()
    except OSError as error:
        return Entry(name, fault=f"unreadable ({error.strerror})")
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == WINDOWS_JUNCTION:
        return Entry(name, fault=LINK)
    if stat.S_ISDIR(status.st_mode):
        return Entry(name, children=lambda: map(on_disk, path.iterdir()))
    if stat.S_ISREG(status.st_mode):
        return Entry(name, status.st_size, open=lambda: path.open("rb"))
    return Entry(name, fault="not an ordinary file")


def in_zip(file: IO[bytes]) -> list[Entry]:
    """The top-level entries. They can be read, from any thread, while `file` is open."""
    archive = zipfile.ZipFile(cast(IO[bytes], _ShortReads(file)))
    lock = threading.Lock()

    def extract(info: zipfile.ZipInfo) -> IO[bytes]:
        with lock, archive.open(info) as member:
            return io.BytesIO(b"".join(iter(partial(member.read, 2**20), b"")))

    def entries(members: list[tuple[str, zipfile.ZipInfo]]) -> Iterator[Entry]:
        folders: dict[str, list[tuple[str, zipfile.ZipInfo]]] = {}
        for path, info in members:
            name, slash, rest = path.partition("/")
            if slash:
                folders.setdefault(name, []).append((rest, info))
            elif fault := name and _fault(info):
                yield Entry(name, fault=fault)
            elif name:
                yield Entry(name, info.file_size, open=partial(extract, info))
        for name, inside in folders.items():
            yield Entry(name, children=partial(entries, inside))

    return list(entries([(_member_path(info), info) for info in archive.infolist()]))


def _member_path(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & UTF8_NAMES:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so
            name = name.encode("cp437").decode()
    *folders, last = name.replace("\\", "/").split("/")
    parts = [part for part in folders if part not in {"", "."}] + [last]
    return "/".join(map(_tidy, parts))


def _tidy(name: str) -> str:
    """The same on every system, and harmless on a terminal or as one part of a path."""
    name = unicodedata.normalize("NFC", name)
    if name in {".", ".."}:
        return name.replace(".", "%2e")
    unsafe = {c for c in name if c == "\\" or unicodedata.category(c) == "Cc"}
    return name.translate({ord(c): f"%{ord(c):02x}" for c in unsafe})


def _fault(info: zipfile.ZipInfo) -> str:
    if ".." in info.filename.replace("\\", "/").split("/"):
        return "named so as to reach outside its zip"
    if stat.S_ISLNK(info.external_attr >> 16):
        return LINK
    if info.flag_bits & ENCRYPTED:
        return "encrypted with a password"
    if info.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        # Python cannot stop the other methods part way, so no limit on size would hold.
        return "compressed by a method other than Deflate"
    return ""


class _ShortReads:
    """zipfile reads a zip's whole list of names at once; refuse one that is absurdly long."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int = -1) -> bytes:
        if size > MAX_INDEX_BYTES:
            raise zipfile.BadZipFile(f"its list of names is over {MAX_INDEX_BYTES // 10**6} MB")
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)
