"""What all pages share: their templates, and a first line that shows whether one is current."""

from functools import cache
from pathlib import Path
from typing import Any


def first_line(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.readline(200)


@cache
def template(name: str) -> Any:
    """`name` is a path inside this package's parent."""
    import jinja2  # an unchanged class needs no page

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parents[1]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(name)
