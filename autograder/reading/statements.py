"""Split a cell into top-level statements. A syntax error costs only its own block."""

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from autograder.reading import magics

MAX_STATEMENTS = 5000  # at the top level of one file
MAX_SALVAGED_LINES = 200
MAX_REREADS = 10  # of a cell, in looking for the ends of its strings and brackets

BLOCK_START = re.compile(r"(?!(else|elif|except|finally)\b|\.\.\. )[^\s#)\]}]")
MAIN_GUARD = re.compile(r"""if\W+(__name__\s*==\s*["']__main__|__main__["']\s*==\s*__name__)""")
UNFINISHED = re.compile("never closed|unterminated triple|unexpected EOF")
LOOKALIKES = {  # what word processors, web pages and PDFs put into code that is copied from them
    "‐‑‒–—−": "a dash in place of a minus sign. Type - instead",
    "‘’“”„´′": "a curly quote. Type a straight one, ' or \", instead",
    "×∗·": "a printed multiplication sign. Type * instead",
    "\xa0\u2003\u2009\u202f\u3000": "a special space that looks ordinary. Retype its spaces",
    "\u200b\ufeff\xad": "an invisible character. Type the line afresh",
    "\ufffd": "a character that was not saved as UTF-8. Save the file again, as UTF-8",
}


@dataclass(frozen=True, eq=False)
class Statement:
    place: str
    line: int
    source: str  # keeps its indentation
    node: ast.stmt | None  # None after a syntax error
    error: str = ""
    in_main: bool = False  # under `if __name__ == "__main__":`

    @cached_property
    def parts(self) -> list[ast.AST]:
        """Every node in it."""
        return list(ast.walk(self.node)) if self.node else []


def split(text: str, place: str, line: int = 1) -> list[Statement]:
    text = textwrap.dedent(magics.python_body(text.replace("\r", "")))
    tree = _parse(text)
    if isinstance(tree, ast.Module):
        return _with_stray_returns(list(_statements(tree.body, text.split("\n"), place, line)))
    return _with_stray_returns(list(_recover(text, place, line)))


def _parse(text: str) -> ast.Module | SyntaxError:
    try:
        with warnings.catch_warnings(action="ignore"):  # such as "\m" in a plot's label
            return ast.parse(text)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("Python cannot read this code")


def _statements(
    body: list[ast.stmt], lines: list[str], place: str, first: int
) -> Iterator[Statement]:
    for node in body:
        start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        line, source = first + start - 1, _segment(lines, start, node)
        if isinstance(node, ast.If) and MAIN_GUARD.match(source.lstrip()):
            for inner in _statements(node.body, lines, place, first):
                yield replace(inner, in_main=True)
        elif isinstance(node, ast.Try) and _only_shelters_definitions(node):
            yield from _statements(node.body + node.orelse + node.finalbody, lines, place, first)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from single_imports(node, place, line)
        elif (python := magics.unwrap(node)) is not None:
            yield from split(python, place, line)
        else:
            yield Statement(place, line, source, node)


def single_imports(node: ast.Import | ast.ImportFrom, place: str, line: int) -> list[Statement]:
    """One statement a name, so that an unused import costs nothing."""
    parts = [
        ast.Import([alias])
        if isinstance(node, ast.Import)
        else ast.ImportFrom(node.module, [alias], node.level)
        for alias in node.names
    ]
    return [Statement(place, line, ast.unparse(part), part) for part in parts]


def _only_shelters_definitions(node: ast.Try) -> bool:
    kinds = {type(part) for part in node.body}
    has_fallback = any(isinstance(p, ast.FunctionDef) for h in node.handlers for p in h.body)
    return ast.FunctionDef in kinds and not has_fallback


def _segment(lines: list[str], start: int, node: ast.stmt) -> str:
    """The node's own text, without other statements that share its first or last line."""
    rows = [row.encode() for row in lines[start - 1 : node.end_lineno]]  # offsets count bytes
    if not rows[-1][node.end_col_offset :].lstrip().startswith(b"#"):
        rows[-1] = rows[-1][: node.end_col_offset]
    if start == node.lineno and rows[0][: node.col_offset].strip():
        rows[0] = rows[0][node.col_offset :]
    return b"\n".join(rows).decode()


def _recover(text: str, place: str, line: int) -> Iterator[Statement]:
    for source, tree in _whole_blocks(text):
        python = source if isinstance(tree, ast.Module) else magics.translate(source)
        translated = tree if python == source else _parse(python)
        if isinstance(translated, ast.Module):
            yield from _statements(translated.body, python.split("\n"), place, line)
        elif MAIN_GUARD.match(source):
            inner = split(source.partition("\n")[2], place, line + 1)
            yield from (replace(statement, in_main=True) for statement in inner)
        else:
            # With magics in the block, the first complaint is about them and not the real error.
            yield from _salvage(place, line, source, translated)
        line += source.count("\n") + 1


def _whole_blocks(text: str) -> Iterator[tuple[str, ast.Module | SyntaxError]]:
    """Rejoin blocks where a string or a bracket runs on through lines at the margin."""
    blocks, start, budget = _blocks(text), 0, MAX_REREADS * (len(text) + 200)
    blocks[MAX_STATEMENTS:] = filter(None, ["\n".join(blocks[MAX_STATEMENTS:])])
    while start < len(blocks):
        whole = joined = blocks[start], _parse(blocks[start])
        end, depth = start + 1, _depth(blocks[start])
        for stop in range(start + 1, len(blocks)):
            error, following = joined[1], blocks[stop]
            if budget < 0 or isinstance(error, ast.Module) or not UNFINISHED.search(error.msg):
                break
            in_string = "triple" in error.msg
            if not in_string and following.startswith(("def ", "class ", "import ", "from ")):
                break
            depth, budget = depth + _depth(following), budget - max(len(following), 20)
            if re.search("\"\"\"|'''", following) if in_string else depth <= 0:
                source = "\n".join(blocks[start : stop + 1])
                joined, budget = (source, _parse(source)), budget - len(source)
                if isinstance(joined[1], ast.Module):
                    whole, end = joined, stop + 1
        yield whole
        start = end


def _depth(text: str) -> int:
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))


def _blocks(text: str) -> list[str]:
    blocks: list[list[str]] = [[]]
    decorated = False
    for row in text.split("\n"):
        if BLOCK_START.match(row):
            if blocks[-1] and not (decorated and row.startswith(("@", "def ", "class "))):
                blocks.append([])
            decorated = row.startswith("@")
        blocks[-1].append(row)
    return ["\n".join(rows) for rows in blocks]


def _salvage(place: str, line: int, source: str, error: SyntaxError) -> list[Statement]:
    """A stray line is no part of the whole statement above it."""
    rows, row = source.split("\n"), (error.lineno or 1) - 1
    above, below = "\n".join(rows[:row]), "\n".join(rows[row:])
    if len(rows) <= MAX_SALVAGED_LINES and isinstance(tree := _parse(above), ast.Module):
        is_simple = not any(hasattr(node, "body") for node in tree.body)
        is_indented = below[:1].isspace()
        can_dedent = textwrap.dedent(below)[:1] != below[:1]
        if (tree.body or can_dedent) and (is_simple or not is_indented):
            return split(above, place, line) + split(below, place, line + row)
    return [_broken(place, line, source, error)]


def _broken(place: str, line: int, source: str, error: SyntaxError) -> Statement:
    rows = source.split("\n")
    row = min(max(error.lineno or 1, 1), len(rows)) - 1
    cause = re.sub(r"(?<=line )\d+", lambda match: str(int(match[0]) + line - 1), error.msg)
    if code_point := re.search(r"U\+([0-9A-F]{4})\b", cause):
        character = chr(int(code_point[1], 16))
        plain = (
            f"the line has {words}." for group, words in LOOKALIKES.items() if character in group
        )
        cause = next(plain, cause)
    message = f"Syntax error in {place}, line {line + row}: {cause}\n    {rows[row].strip()[:200]}"
    return Statement(place, line, source.rstrip(), None, message)


def _with_stray_returns(statements: list[Statement]) -> list[Statement]:
    """A `return` that lost its indentation parses, but is an error in the function above it."""
    function = None
    for index, statement in enumerate(statements):
        if isinstance(statement.node, ast.FunctionDef):
            has_return = any(isinstance(part, ast.Return) for part in statement.parts)
            function = None if has_return else index
        elif isinstance(statement.node, ast.Return) and function is not None:
            error = SyntaxError("'return' is outside the function; indent it")
            message = _broken(statement.place, statement.line, statement.source, error).error
            statements[function] = replace(statements[function], node=None, error=message)
    return statements
