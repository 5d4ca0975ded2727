"""Write files and zips."""

import io
import os
import threading
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path


def write_atomically(path: Path, content: str | bytes) -> None:
    """A crash leaves either the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_ident()}.part")
    try:
        draft.write_bytes(
            content if isinstance(content, bytes) else content.encode(errors="replace")
        )
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def zipped(files: Mapping[str, bytes], executable: Collection[str] = ()) -> bytes:
    """Its entries are undated, so the same files give the same zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the modes are ignored
            entry.external_attr = (0o100755 if name in executable else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
