"""Convert formulas from TeX to Typst, and refuse any that would print wrongly."""

import re
from collections.abc import Callable

import typst
from bs4 import Tag

from autograder.errors import UserError
from mlelab.publish.handouts.markup import pandoc, quoted, replace
from mlelab.publish.handouts.typesetting import fonts

# pandoc accepts these, and then drops or garbles them.
TRAPS = {
    r"\\[!>]|\\neg\w+space|\\(?:hspace|m?kern)\W*-": r"for space, use \, or \quad",
    r"\\(?:tag|color|textcolor)(?![a-z])": "leave it out",
    r"\\hline|\\begin\{array\}\s*\{[^}]*\|": "a matrix cannot have rules",
}
DELIMITERS = re.compile(r"^\s*\\[(\[]\s*|\s*\\[)\]]\s*$")
DOUBLE_SCRIPT = re.compile(r"([_^])(?:[\w.]+?|\([^()]*\))\1")
PLAIN_COMMANDS = r"use standard commands, such as \mathbf for \bf, and no macros of your own"

Rules = dict[str, str | Callable[[re.Match[str]], str]]
BEFORE_PANDOC: Rules = {
    r"\n\s*\n": "\n",  # a blank line parts one converted formula from the next
    # An empty group makes pandoc write frac(a, b). Its a / b regroups beside a power or another /.
    r"\\[dt]?frac\s*\{": r"\\frac{{}",
    r"\\[dt]?frac\s*(\d|(?<=\s)\w|\\[A-Za-z]+)": r"\\frac{{}\1}",
    # The rest mend only spacing.
    r"(?<!\\)\\[;:]": r"\\ ",
    r"\{,\}": r"\\text{,}",
    r"&&": r"&&\\quad ",
    r"(?s)\\begin\{cases\}.*?\\end\{cases\}": lambda rows: rows[0].replace("&", r"&\quad "),
}
AFTER_PANDOC: Rules = {
    r'(?<![\w"])sect\b(?![^"]*"\))': "inter",  # Typst has renamed these symbols
    r"\b(times|dot)\.circle\b": r"\1.o",
    r'(?<!\S)"(arg\s?m(?:ax|in))"': r'op("\1", limits: #true)',
    r'(?<!\S)("[A-Za-z]+")': r"op(\1)",
    r'upright\("(\w+)"\) (?=\\?[(\[])': r'upright("\1")#h(0pt);',
    r'upright\(" ?(\w[\w ]*?) "\) ': r'upright("\1") ',
    r'(?<=[/-]) (?=upright\("\w+"\))': "",
    r' upright\(","\) ': r'upright(",")',
    r"#scale\(x: (\d+%), y: \d+%\)\[\\?(.)\]": r"stretch(\\\2, size: #\1)",
    r"\\\|": r' class("normal", \\|)',
}


def convert_maths(article: Tag, page: str) -> None:
    elements = article.select(".math")
    numbers = [element.select_one(".eqno") for element in elements]
    labels = [number.extract().get_text() if number else "" for number in numbers]
    formulas = [DELIMITERS.sub("", element.get_text()) for element in elements]
    compiler = typst.Compiler(font_paths=fonts())
    for element, tex, code, label in zip(
        elements, formulas, _translate(formulas), labels, strict=True
    ):
        tex = " ".join(re.sub(r"\\(?:begin|end)\{split\}", "", tex).split())
        if fault := _fault(tex, code, compiler):
            raise UserError(f"{page}: the formula ${tex}$ would print wrongly: {fault}.")
        inline = element.name == "span"
        function = "formula(" if inline else f"displayed({quoted(label)}, "
        replace(element, f"{function}{quoted(tex)}, {code})", inline=inline)


def _translate(formulas: list[str]) -> list[str]:
    if not formulas:
        return []
    html = "".join(
        f'<p><script type="math/tex; mode=display">{_mended(tex, BEFORE_PANDOC)}</script></p>'
        for tex in formulas
    )
    paragraphs = pandoc(html, "html", "typst").strip().split("\n\n")
    return [_mended(code, AFTER_PANDOC) for code in paragraphs]


def _mended(text: str, rules: Rules) -> str:
    for pattern, replacement in rules.items():
        text = re.sub(pattern, replacement, text)
    return text


def _fault(tex: str, code: str, compiler: typst.Compiler) -> str:
    for pattern, advice in TRAPS.items():
        if found := re.search(pattern, tex.replace("\\\\", " ")):
            return f"{found[0]} does not convert ({advice})"
    if not code.startswith("$"):
        return f"pandoc cannot read it ({PLAIN_COMMANDS})"
    if DOUBLE_SCRIPT.search(re.sub(r'"[^"]*"', "text", code)):
        return "a script on a script changes meaning (put the inner one in round brackets)"
    try:
        compiler.compile(code.encode(), format="svg")
    except typst.TypstError as error:
        return f"Typst cannot set one of its symbols ({error.message})"
    return ""
