"""A course on maximum likelihood. In a notebook: `from mlelab import check, data, hint`."""

from typing import Any


def __getattr__(name: str) -> Any:
    # On demand, so that the command line starts without NumPy.
    if name in ("check", "handin", "hint", "progress"):
        from mlelab.student import notebook

        return getattr(notebook, name)
    raise AttributeError(f"module 'mlelab' has no attribute '{name}'")
