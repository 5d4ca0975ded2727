"""From HTML to Typst markup. An element marked with a call becomes that call to style.typ."""

from pathlib import Path

import pypandoc
from bs4 import Tag

FILTER = Path(__file__).with_name("calls.lua")
DIVIDER = "#next-fragment()"


def quoted(text: str) -> str:
    """A Typst string."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def call(element: Tag, function: str, *, inline: bool = False) -> Tag:
    """Pass the element's content to `function`, as in `callout("note")`."""
    element.name = "span" if inline else "div"
    element.attrs = {"data-call": function}
    return element


def replace(element: Tag, code: str, *, inline: bool = False) -> None:
    """Put Typst code in the element's place."""
    element.name = "span" if inline else "div"
    element.attrs = {"data-typst": code}
    element.string = "code"  # pandoc drops a paragraph that has no text


def to_typst(fragments: list[str]) -> list[str]:
    """One run of pandoc converts them all."""
    html = f'<div data-typst="{DIVIDER[1:]}"></div>'.join(fragments)
    markup = pandoc(html, "html-auto_identifiers", "typst-smart", f"--lua-filter={FILTER}")
    return [fragment.strip() for fragment in markup.split(f"\n{DIVIDER}\n")]


def pandoc(text: str, source: str, target: str, *options: str) -> str:
    arguments = ["--wrap=none", "--quiet", "--eol=lf", *options]
    return pypandoc.convert_text(text, target, source, arguments, verify_format=False)
