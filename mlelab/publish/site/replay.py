"""When only a chapter's words have changed, reuse what its code gave last time."""

import json
import re
from functools import partial
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from myst_nb.core import execute
from myst_nb.core.execute.inline import NotebookClientInline
from nbformat import NotebookNode
from sphinx.application import Sphinx

from autograder.digest import digest
from autograder.files import write_atomically
from mlelab.publish.site.freshness import changed, inputs

EVAL = re.compile(r"\{eval\}(?:`+[^`]*|.*)")  # as a role or as a directive
SETTINGS = re.compile("execution_|eval_")
Request = int | str  # a code cell's place among the code cells, or an {eval} expression


def connect(app: Sphinx) -> None:
    execute.NotebookClientInline = partial(Replay, app)
    app.connect("doctree-read", _keep, priority=980)


class Replay(NotebookClientInline):
    """Answers from the last run, unless it is asked something new. Then it runs from the top."""

    def __init__(self, app: Sphinx, *arguments: Any) -> None:
        super().__init__(*arguments)
        app.env.temp_data["replay"] = self
        self.file = Path(app.doctreedir, "runs", f"{app.env.docname}.json")
        self.last = json.loads(self.file.read_bytes()) if self.file.is_file() else {}
        cells = self.notebook.cells
        self.indices = [index for index, cell in enumerate(cells) if cell.cell_type == "code"]
        self.code = digest(
            [piece for cell in cells for piece in _code(cell)],
            self.notebook.metadata.get("kernelspec"),
            [repr(entry) for entry in self.nb_config.as_dict().items() if SETTINGS.match(entry[0])],
        )
        self.steps: list[tuple[Request, Any]] = []
        self.live = False

    def start_client(self) -> None:
        # Cells that run beside their page may read files that nothing keeps track of.
        same = self.nb_config.execution_in_temp and self.last.get("code") == self.code
        if same and not changed(self.last["inputs"]):
            self.notebook.metadata["language_info"] = nbformat.from_dict(self.last["language"])
        else:
            self._start()

    def code_cell_outputs(self, cell_index: int) -> tuple[int | None, list[NotebookNode]]:
        cell = self.notebook.cells[cell_index]
        cell.execution_count, cell.outputs = self._answer(self.indices.index(cell_index))
        return cell.execution_count, cell.outputs

    def eval_variable(self, name: str) -> list[NotebookNode]:
        return self._answer(name)

    def finalise_client(self) -> None:
        if self.live:
            super().finalise_client()

    def close_client(self, *error: Any) -> None:
        if self.live:
            super().close_client(*error)

    def _answer(self, request: Request) -> Any:
        known = dict(self.last.get("steps", [])[len(self.steps) :][:1])
        if not self.live and request not in known:  # such as an {eval} in an included file
            self._start()
        reply = self._run(request) if self.live else known[request]
        self.steps.append((request, reply))
        return nbformat.from_dict(reply)  # a copy, since rendering alters it

    def _start(self) -> None:
        super().start_client()
        self.live = True
        for request, _ in self.steps:
            self._run(request)

    def _run(self, request: Request) -> Any:
        if isinstance(request, int):
            return super().code_cell_outputs(self.indices[request])
        return super().eval_variable(request)


def _code(cell: NotebookNode) -> list[Any]:
    if cell.cell_type != "code":
        return EVAL.findall(cell.source)
    caption = str(cell.metadata.get("mystnb"))
    return [(cell.source, cell.metadata.get("tags")), *EVAL.findall(caption)]


def _keep(app: Sphinx, doctree: nodes.document) -> None:
    """A run that warned must be tried again, and glue and widgets come only from a kernel."""
    env, run = app.env, app.env.temp_data.get("replay")
    if not run or env.docname in env.reread_always:
        return
    if not run.glue_data and "widgets" not in run.notebook.metadata:
        page = str(env.doc2path(env.docname))
        record = {
            "code": run.code,
            "inputs": {path: then for path, then in inputs(env).items() if path != page},
            "language": run.notebook.metadata.get("language_info", {}),
            "steps": run.steps,
        }
        write_atomically(run.file, json.dumps(record))
