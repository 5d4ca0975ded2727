"""A course on maximum likelihood. In a notebook: `from mlelab import check, data, hint`."""

from importlib import import_module
from typing import Any

__all__ = ["check", "data", "handin", "hint", "progress"]


def __getattr__(name: str) -> Any:
    # On demand, so that the command line starts without NumPy.
    if name == "data":
        return import_module("mlelab.data")
    if name in __all__:
        return getattr(import_module("mlelab.student.notebook"), name)
    raise AttributeError(f"module 'mlelab' has no attribute '{name}'")
