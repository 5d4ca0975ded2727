"""How chapters are run: what their kernels inherit, and two repairs to MyST-NB."""

import os
import tempfile
import uuid
from pathlib import Path
from typing import Any

from markdown_it.token import Token
from myst_nb import sphinx_
from myst_nb.core.execute import inline
from myst_nb.core.nb_to_tokens import notebook_to_tokens
from nbformat import NotebookNode
from sphinx.application import Sphinx

from autograder.files import write_atomically

PROFILE = """
import sys, types

# `from solutions.lab import ...` means this course's solutions, whatever else is installed.
sys.modules["solutions"] = types.ModuleType("solutions")
sys.modules["solutions"].__path__ = [{solutions!a}]

# Text that is flushed by the clock arrives in pieces, which differ from build to build.
sys.modules["ipykernel.iostream"].OutStream.flush_interval = 3600

c.InlineBackend.figure_formats = ["svg"]
c.InlineBackend.print_figure_kwargs = dict(bbox_inches="tight", metadata=dict(Date=None))
"""


def _tokens(notebook: NotebookNode, *args: Any) -> list[Token]:
    """MyST-NB runs a `remove-cell` only when it reaches the next cell: too late for {eval}."""
    for cell in notebook.cells:
        if cell.cell_type == "code" and "remove-cell" in cell.metadata.get("tags", []):
            cell.metadata["tags"] = ["remove-input", "remove-output"]
    return notebook_to_tokens(notebook, *args)


class _Client(inline.ModifiedNotebookClient):
    """Kernels that start side by side can pick the same TCP port, so use socket files."""

    def create_kernel_manager(self) -> Any:
        self.shutdown_kernel = "immediate"  # a polite exit takes half a second a chapter
        manager = super().create_kernel_manager()
        if os.name == "posix":
            manager.transport = "ipc"
            manager.ip = str(Path(tempfile.gettempdir(), f"mlelab-{uuid.uuid4().hex[:12]}"))
        return manager


def connect(app: Sphinx) -> None:
    sphinx_.notebook_to_tokens = _tokens
    inline.ModifiedNotebookClient = _Client
    app.connect("builder-inited", _prepare)


def _prepare(app: Sphinx) -> None:
    # A profile of our own also keeps the author's start-up files out of the book.
    home = Path(app.doctreedir, "ipython")
    profile = PROFILE.format(solutions=str(Path(app.srcdir, "solutions")))
    write_atomically(home / "profile_default" / "ipython_kernel_config.py", profile)
    os.environ.update(
        IPYTHONDIR=str(home),
        MPLBACKEND="module://matplotlib_inline.backend_inline",
        OMP_NUM_THREADS="1",  # chapters already run side by side
    )
