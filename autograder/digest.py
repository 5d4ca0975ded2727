"""A short, stable name for any plain data."""

import hashlib
from typing import Any

import msgspec


def digest(*things: Any) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(things)).hexdigest()[:32]
