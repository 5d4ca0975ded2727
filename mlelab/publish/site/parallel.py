"""Let Sphinx read pages side by side, with the same result as one after another."""

from collections.abc import Sequence
from pathlib import Path

import sphinx.builders
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx_proof.domain import ProofDomain


def connect(app: Sphinx) -> None:
    sphinx.builders.make_chunks = _one_by_one  # type: ignore[assignment]
    ProofDomain.merge_domaindata = lambda *_: None  # it has no data, but must say so
    app.connect("builder-inited", _vouch_for_numbering)
    app.connect("env-before-read-docs", _longest_last)
    app.connect("doctree-resolved", _check_labels)


def _one_by_one(pages: Sequence[str], cores: int) -> list[list[str]]:
    """Sphinx would give each core one long run of pages, however unequal the runs are."""
    return [[page] for page in pages]


def _longest_last(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    """A core that comes free takes the last page that is waiting."""
    pages.sort(key=lambda page: Path(env.doc2path(page)).stat().st_size)


def _vouch_for_numbering(app: Sphinx) -> None:
    """Chapters are numbered after all have been read, but that extension does not say so."""
    if numbering := app.extensions.get("sphinx_multitoc_numbering"):
        numbering.parallel_read_safe = True


def _check_labels(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Pages read side by side cannot see that they use the same label."""
    labels = app.env.domaindata["std"]["anonlabels"]
    boxes = getattr(app.env, "proof_list", {})
    homes = {
        name: labels[name][0]
        for name, explicit in doctree.nametypes.items()
        if explicit and name in labels
    }
    for box in doctree.findall(lambda node: isinstance(node, nodes.Element) and "realtype" in node):
        homes[box["label"]] = boxes[box["label"]]["docname"]
    for label, home in homes.items():
        if home != page:
            message = f"The label '{label}' is also in {home}. Give each a label of its own."
            logging.getLogger(__name__).warning(message, location=page)
