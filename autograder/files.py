"""Write a file so that a crash leaves either the old one or the new one."""

import os
import threading
from pathlib import Path


def write_atomically(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_ident()}.part")
    try:
        draft.write_bytes(
            content if isinstance(content, bytes) else content.encode(errors="replace")
        )
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
