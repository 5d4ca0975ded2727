"""What the kernels that run chapters inherit."""

import os
from pathlib import Path

from sphinx.application import Sphinx

from autograder.files import write_atomically

PROFILE = """
c.InlineBackend.figure_formats = ["svg"]
c.InlineBackend.print_figure_kwargs = {"bbox_inches": "tight", "metadata": {"Date": None}}
"""


def connect(app: Sphinx) -> None:
    app.connect("builder-inited", _prepare)


def _prepare(app: Sphinx) -> None:
    # A profile of our own also keeps the author's start-up files out of the book.
    home = Path(app.doctreedir, "ipython")
    write_atomically(home / "profile_default" / "ipython_kernel_config.py", PROFILE)
    paths = [str(app.srcdir), os.environ.get("PYTHONPATH")]
    os.environ.update(
        IPYTHONDIR=str(home),
        MPLBACKEND="module://matplotlib_inline.backend_inline",
        OMP_NUM_THREADS="1",  # chapters already run side by side
        PYTHONPATH=os.pathsep.join(filter(None, paths)),  # for `from solutions.lab import ...`
    )
