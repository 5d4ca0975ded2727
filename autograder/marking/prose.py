"""Markdown with maths to HTML that needs no script, font or request."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

LONGEST_TEXT = 20_000  # characters. Past any limit, the text or formula is shown as typed.
MOST_IN_FORMULA = {
    r"[^A-Za-z0-9\s]": 200,  # any sign may nest, and the converter can run out of stack
    # Each opening bracket that is never closed doubles its time.
    r"[(\[\u2045-\u2046\u2308-\u2329\u27e6-\u3018]|\\\{|\\[lL](?!og|n|e|dots|ambda|im)": 16,
    r"\\[a-z]*(command|def|environment)|\\(future)?let|\\Declare": 0,  # a macro may never end
}
_CONVERTER = LatexToMathML()


def authors_prose(text: str) -> Markup:
    return Markup(_AUTHORS.render(text))


def students_prose(text: str) -> Markup:
    if len(text) > LONGEST_TEXT:
        return Markup("<pre>{}</pre>").format(text)
    return Markup(_STUDENTS.render(text))


def _maths(latex: str, options: dict[str, Any]) -> str:
    try:
        if all(len(re.findall(kind, latex)) <= most for kind, most in MOST_IN_FORMULA.items()):
            display = options.get("display_mode", False)
            return _CONVERTER.convert_with_local_state(latex, displaystyle=display)
    except LatexError:
        pass
    return f"<code>{escape(latex)}</code>"


def _parser() -> MarkdownIt:
    return (
        MarkdownIt("js-default")  # in which HTML is text
        .use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=_maths)
        .use(amsmath_plugin, renderer=lambda latex: _maths(latex, {"display_mode": True}))
        .disable(["image", "link", "autolink", "reference"])
    )


_AUTHORS = _parser()
# These would swallow characters that matter in plain-text maths, as in 2*a*h, - 2 log L and > 0.
_SWALLOWING = ["emphasis", "escape", "list", "blockquote", "heading", "lheading", "hr"]
_STUDENTS = _parser().disable(_SWALLOWING)
_STUDENTS.options["breaks"] = True  # so that lists and derivations keep their lines
