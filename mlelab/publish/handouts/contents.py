"""What the book is called and which pages it has, from _config.yml and _toc.yml."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import yaml
from sphinx_external_toc.api import FileItem, GlobItem, SiteMap, TocTree
from sphinx_external_toc.parsing import parse_toc_yaml

from autograder.errors import UserError

SOURCES = (".md", ".ipynb", ".rst")


@dataclass(frozen=True)
class Contents:
    title: str
    author: str
    parts: dict[str, str]  # each page after the landing page, in order, and its part's caption

    @classmethod
    def read(cls, root: Path) -> Self:
        config = yaml.safe_load((root / "_config.yml").read_bytes()) or {}
        toc = parse_toc_yaml(root / "_toc.yml")
        parts = {
            name: tree.caption or ""
            for tree in toc.root.subtrees
            for name in _pages(tree, toc, root)
        }
        parts.pop(_bare(toc.root.docname), None)  # a glob may match it
        return cls(str(config.get("title", root.name)), str(config.get("author", "")), parts)


def article(html: Path, name: str) -> str:
    """A built page without its menus, which change whenever any other page's title does."""
    path = html / f"{name}.html"
    if not path.is_file():
        raise UserError(f"{path} is missing. Build the site before its handouts.")
    text = path.read_text("utf-8")
    return text[text.index("<article") : text.rindex("</article>")]


def _pages(tree: TocTree, toc: SiteMap, root: Path) -> Iterator[str]:
    for item in tree.items:
        if isinstance(item, GlobItem):
            found = sorted(path for path in root.glob(item) if path.suffix in SOURCES)
            yield from (_bare(path.relative_to(root).as_posix()) for path in found)
        elif isinstance(item, FileItem):
            yield _bare(item)
            for subtree in toc[item].subtrees:
                yield from _pages(subtree, toc, root)


def _bare(name: str) -> str:
    return name.rpartition(".")[0] if name.endswith(SOURCES) else str(name)
