"""IPython's additions to Python: keep the code that they wrap and drop the rest."""

import ast
import re

MAX_MAGICS = 20  # in one top-level block; IPython reads it afresh for each
WRAPPERS = {"time", "timeit", "capture", "prun"}
CELL_MAGIC = re.compile(r"\A((?:[ \t]*(?:#.*)?\n)*)[ \t]*%%(\w+)(.*)")
IPYTHON_SYNTAX = re.compile(r"^[ \t]*([%!?]|>>> |In \[)|= *[%!]|\?$", re.MULTILINE)
COLAB_CELL = re.compile(r"^(# Commented out IPython magic.*\n)(# %%.*\n(?:#.*\n?)*)", re.MULTILINE)


def restore_colab_cells(script: str) -> str:
    """Colab's export comments out the whole of a cell that starts with a `%%` magic."""

    def restore(match: re.Match[str]) -> str:
        return match[1] + (python_body(re.sub(r"(?m)^# ?", "", match[2])) or match[2])

    return COLAB_CELL.sub(restore, script)


def python_body(cell: str) -> str:
    """The cell with its `%%` line blanked; nothing if the rest is in another language."""
    while match := CELL_MAGIC.match(cell):
        writes_script = match[2] in {"writefile", "file"} and match[3].strip().endswith(".py")
        if match[2] not in WRAPPERS and not writes_script:
            return ""
        cell = match[1] + cell[match.end() :]
    return cell


def translate(block: str) -> str:
    """Magics and shell escapes as the `get_ipython()` calls that exported scripts also hold."""
    if not 0 < len(IPYTHON_SYNTAX.findall(block)) <= MAX_MAGICS:
        return block
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        return TransformerManager().transform_cell(block)
    except Exception:  # its tokeniser gives up on some broken code; Python then names the error
        return block


def unwrap(node: ast.stmt) -> str | None:
    """The Python that a `get_ipython()` call stands for, or None for any other statement."""
    match getattr(node, "value", None):
        case ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), method), args):
            words = [str(arg.value) for arg in args if isinstance(arg, ast.Constant)]
        case _:
            return None
    if method == "magic":  # older exports
        method, words = "run_line_magic", " ".join(words).split(" ", 1)
    match method, words:
        case "run_cell_magic", [name, options, body]:
            return f"%%{name} {options}\n{body}"
        case "run_line_magic", ["time", code]:
            targets = getattr(node, "targets", [])
            return "".join(f"{ast.unparse(target)} = " for target in targets) + code
        case "run_line_magic", ["run", options]:
            script = re.search(r"(\w+)[-\d ()]*(\.py|\.ipynb|$)", options)
            return f"from .{script[1]} import *" if script else ""
        case "run_line_magic", ["pylab", *_]:
            return "from pylab import *"
    return ""
