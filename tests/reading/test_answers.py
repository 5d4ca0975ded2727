"""Synthetic student work. In most cases the right answer is a function f with f(2) == 6."""

import inspect
import json
import subprocess
import sys
import traceback

import pytest

from autograder.reading import STUDENT_PREFIX, LoadError, Work
from autograder.reading import load as loading
from autograder.reading.load import load

F = "def f(x):\n    return K * x\n"
RIGHT = "def f(x):\n    return 3 * x\n"
WRONG = "def f(x):\n    return 4 * x\n"
STUB = 'def {}(x):\n    """To do."""\n    raise NotImplementedError("Write me")\n'
G = "def g(x):\n    return 3 * x\n"
VIA_G = "def f(x):\n    return g(x)\n"


def notebook(*cells):
    cells = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": cells, "metadata": {"kernelspec": {"name": "unknown"}}})


def answers(work, function="f"):
    """`work` is a script, a list of cells, or files by name."""
    if not isinstance(work, dict):
        work = {"lab.py": work} if isinstance(work, str | bytes) else {"lab.ipynb": notebook(*work)}
    files = {name: text.encode() if isinstance(text, str) else text for name, text in work.items()}
    return Work(files).answers(function)


def first(work):
    return load(json.loads(json.dumps(answers(work)[0].program)))


def values(work):
    return [load(answer.program)(2) for answer in answers(work)]


SET_UP = {
    "constant below": F + "K = 3",
    "augmented": "K = 1\nK += 2\n" + F,
    "item": "d = {}\nd['k'] = 3\nK = d['k']\n" + F,
    "loop that fills": "r = []\nfor i in range(3):\n    r.append(i)\nK = len(r)\n" + F,
    "alias": "a = []\nb = a\nb.extend([1, 2])\nK = sum(a)\n" + F,
    "alias changed by its first name": "a = []\nb = a\na.append(3)\nK = sum(b)\n" + F,
    "loop over aliases": "a = {}\nfor d in (a,):\n    d['k'] = 3\nK = a['k']\n" + F,
    "view": "import numpy as np\na = np.zeros(4)\nv = a[1:]\nv += 1\nK = a.sum()\n" + F,
    "helper changes global": "a = []\ndef add():\n    a.append(3)\nadd()\nK = a[0]\n" + F,
    "helper changes argument": "a = {}\ndef add(d):\n    d[0] = 3\nadd(d=a)\nK = a[0]\n" + F,
    "helper binds global": "def start():\n    global K\n    K = 3\nstart()\n" + F,
    "method": "class C:\n    def go(self):\n        self.k = 3\nc = C()\nc.go()\nK = c.k\n" + F,
    "data frame": "import pandas as pd\nt = pd.DataFrame({'a': [1, None, 9]})\nLOW = 5\n"
    "t.fillna(9, inplace=True)\nt['b'] = t.a + 2\nK = t.query('a < @LOW').b.sum()\n" + F,
    "dataclass": "from dataclasses import dataclass\n@dataclass\nclass C:\n    k: Unknown = 3\n"
    "K = C().k\n" + F,
    "comprehension": "n = [1, 2]\nK = sum(n for n in n)\n" + F,
    "semicolons": "é = 1; K = é + 2; 1 / 0\n" + F,
    "default argument": "K = 3\ndef f(x, k=K):\n    return k * x\n",
    "star import": "from math import *\nK = floor(pi)\n" + F,
    "submodules": "import xml.dom.pulldom\nimport xml.sax\nK = xml.dom.pulldom.PullDOM and 3\n" + F,
    "optional import": "try:\n    import absent\nexcept ImportError:\n    K = 3\n" + F,
    "unused imports": "import absent, math\nfrom absent import *\nK = int(math.pi)\n" + F,
    "under main": "if __name__ == '__main__':\n\t1 / 0\n\tK = 3\n\tdef f(x):\n\t\treturn K * x",
    "under broken main": "if __name__ == '__main__':\n    print 1\n    f = lambda x: 3 * x",
    "in try": "try:\n    1 / 0\n    def f(x):\n        return 3 * x\nexcept Exception:\n    pass",
    "another name": G + "f = g",
    "wrapped": RIGHT + "import functools\nf = functools.cache(f)",
    "factory": "def make(k):\n    return lambda x: k * x\nf = make(3)",
    "overwritten by its result": RIGHT + "f = f(2)",
    "deleted": "K = 3\n" + F + "del K, f",
    "recursive": "def f(x):\n    return x and 3 + f(x - 1)",
    "stub below": RIGHT + STUB.format("f"),
    "helper's stub below": G + STUB.format("g") + VIA_G,
    "cells out of order": ["K = int(math.pi) * d[0]", F, "import math", "d = {}", "d[0] = 1"],
    "magics": ["%matplotlib inline\n!pip install absent\nf?\nK = 3", "# Timed\n%%time\n" + F],
    "timed assignment": ["%time k = 1", "K = %time k + 2", F],
    "automagic": ["pip install absent\nK = 3\n" + F],
    "magic in function": ["def f(x):\n    !ls\n    display(x)\n    return 3 * x"],
    "other language": [RIGHT, "%%bash\nf=4", "%%R\nf <- function(x) 4"],
    "indented cell": ["  K = 3", " def f(x):\n     return K * x\nprint(1)"],
    "prompts": [">>> K = 3", ">>> def f(x):\n...     return K * x"],
    "export": "get_ipython().run_line_magic('matplotlib', 'inline')\nK = 3\n"
    f"get_ipython().run_cell_magic('time', '', {F!r})",
    "windows file": b"\xef\xbb\xbf" + ("# θ\nK = 3\n" + F).replace("\n", "\r\n").encode(),
    "windows code page": ("# José\n" + RIGHT).encode("cp1252"),
    "script as text": {"lab.py.txt": RIGHT},
    "notebook as text": {"lab.ipynb.txt": notebook(RIGHT)},
    "script as notebook": {"lab.ipynb": RIGHT},
}


@pytest.mark.parametrize("kind", SET_UP)
def test_right_work_has_one_answer_and_it_is_right(kind):
    assert values(SET_UP[kind]) == [6]


def test_an_old_notebook_format():
    cell = {"cell_type": "code", "input": RIGHT, "language": "python", "outputs": []}
    old = {"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": [{"cells": [cell]}]}
    assert values({"lab.ipynb": json.dumps(old)}) == [6]


@pytest.mark.parametrize(
    "scratch",
    [
        "name = input('ran')",
        "import sys\nsys.exit('ran')",
        "while True:\n    print('ran')",
        "from course import check\ncheck(f, 'ran')",
        "fit = minimise(f, K, 'ran')",
        "np.append(K, 'ran')",
        "def fit(d):\n    d = d.copy()\n    d[0] = 'ran'\nfit(table)",
        "print(f(1), 'ran')",
        "part = table[table > 0]\npart[0] = 'ran'",
    ],
)
def test_scratch_work_is_not_in_the_program(scratch):
    answer = "def f(x):\n    table[1] = x\n    return np.abs(table[0] * x)\n"
    (found,) = answers(f"import numpy as np\nK = 3\ntable = {{0: K}}\n{answer}{scratch}")
    assert "ran" not in json.dumps(found.program)
    assert load(found.program)(2) == 6


@pytest.mark.parametrize(
    "broken",
    [
        "def g(x)\n    return x",
        "def g(x):\n    return (x",
        'def g(x):\n    """Never closed\n    return x',
        "def g(x):\n    a = 1\n  return a",
        "print('a'",
        "y <- c(1, 2))",
        "  stray = (",
        "K = = 4",
        "else:",
        "@decorator(\n",
        "x = '\0'",
        "<<<<<<< HEAD",
        "x = " + "(" * 500,
    ],
)
def test_a_syntax_error_costs_only_its_block(broken):
    answer = 'def f(x):\n    """Text\nat the margin.\n"""\n    return K * x * L[\n0\n]\n'
    assert values([f"K = 3\n{broken}\nL = [\n1,\n]\n{answer}"]) == [6]


@pytest.mark.parametrize(
    ("work", "place"),
    [
        (["K = 3", "%%time\n\ndef f(x):\n    return x +"], "lab.ipynb, cell 2, line 4"),
        (STUB.format("f") + "def f(x)\n    return x", "lab.py, line 4"),
        ("def f(x):\n    !ls\n    return x +", "lab.py, line 3"),
        ("def f(x):\n    y = x\nreturn y", "lab.py, line 3"),
        ("\ndef f(x):\n    break", "lab.py, line 3"),
        ("def g(x):\n    return (x\n" + VIA_G, "lab.py, line 2"),
        ({"f.py": "from g import g\n" + VIA_G, "g.py": "def g(x) 1"}, "g.py, line 1"),
    ],
)
def test_a_syntax_error_that_matters_is_located(work, place):
    with pytest.raises(LoadError, match=f"Syntax error in {place}:"):
        first(work)(2)


@pytest.mark.parametrize(
    ("start", "error", "words"),
    [
        ("import absent\nk = absent.k\nK = k", ModuleNotFoundError, "absent"),
        ("from absent import *", ModuleNotFoundError, "absent"),
        ("from .absent import K", ModuleNotFoundError, "absent"),
        ("import absent\nd = {}\nd['k'] = absent.k\nK = d['k']", ModuleNotFoundError, "absent"),
        ("K = open('C:/Users/me/k.csv').read()", FileNotFoundError, "k.csv"),
        ("K = int(input())", EOFError, "input"),
        ("K = exit()", LoadError, "line 1, which ends the program"),
        ("if True:\n    raise KeyboardInterrupt\n    K = 1", LoadError, "ends the program"),
        ("while True:\n    if False:\n        K = 3", LoadError, "stopped after"),
        ("", NameError, "K"),
    ],
)
def test_a_failed_statement_is_reported_as_the_cause(monkeypatch, start, error, words):
    monkeypatch.setattr(loading, "STATEMENT_SECONDS", 0.2)
    function = first(f"{start}\n{F}")
    with pytest.raises(error, match=words):
        function(2)


@pytest.mark.parametrize(
    "work",
    [
        STUB.format("f"),
        "def f(x):\n    pass",
        "def f(x): ...",
        G,
        STUB.format("g") + "f = g",
        {"g.py": "from f import f", "f.py": STUB.format("f")},
        {"g.py": "from f import f"},
    ],
)
def test_stubs_are_not_answers(work):
    assert answers(work) == []


def test_the_later_definition_counts_and_says_so():
    (answer,) = answers([WRONG, "check(f)", RIGHT])
    assert load(answer.program)(2) == 6
    assert answer.origin == "lab.ipynb, cell 3"
    assert answer.notes == ("f is defined twice; the later one, in lab.ipynb, cell 3, counts.",)


def test_a_broken_later_copy_replaces_nothing_as_in_jupyter():
    (answer,) = answers([RIGHT, "def f(x) 1"])
    assert load(answer.program)(2) == 6
    assert "cell 2, line 1" in answer.notes[0]


@pytest.mark.parametrize("check", ["check(f)", "course.check('f')", "check('f:part')"])
def test_globals_as_checked_and_then_as_at_the_end(check):
    assert values(["K = 1", F, "K = 3", check, "K = 5"]) == [6, 10]


def test_without_a_check_globals_are_as_at_the_definition():
    assert values(["K = 3", F, "K = 5"]) == [6, 10]
    assert values([F, "K = 3", "K = 5"]) == [6, 10]


def test_copies_are_merged_and_old_work_comes_last():
    found = answers({"a.ipynb": notebook(RIGHT), "b.py": "# Mine\n" + RIGHT, "a_old.py": WRONG})
    assert [answer.file for answer in found] == ["a.ipynb", "a_old.py"]
    assert len(answers({f"{n}.py": f"K = {n}\n{F}" for n in range(20)})) == 6


NEIGHBOURS = {
    "from": {"f.py": "from g import g\n" + VIA_G, "g.py": G + "input()"},
    "renamed": {"f-1.py": "from g import g\n" + VIA_G, "g (1).py": G},
    "renamed freely": {"f.py": "from g import g\n" + VIA_G, "my second answer.py": G},
    "copy beside its stub": {
        "f.py": "import g as m\ndef f(x):\n    return m.g(x)",
        "g.py": STUB.format("g"),
        "g (1).py": G,
    },
    "module": {"f.py": "import h\nK = h.K\n" + F, "h.py": "K = 3\nL = input()"},
    "relative": {"a/f.py": "from .g import g\n" + VIA_G, "a/g.py": G, "g.py": "g = abs"},
    "relative module": {"a/f.py": "from . import h\nK = h.K\n" + F, "a/h.py": "K = 3"},
    "dotted": {"f.py": "import a.b.h\nK = a.b.h.K\n" + F, "a/b/h.py": "K = 3"},
    "from dotted": {"f.py": "from work.lab.g import g\n" + VIA_G, "g.py": G},
    "from folder": {"f.py": "from a import h\nK = h.K\n" + F, "a/h.py": "K = 3"},
    "in function": {"f.py": "def f(x):\n    from g import g\n    return g(x)", "g.py": G},
    "star": {"f.py": "from h import *\nK = floor(k)\n" + F, "h.py": "from math import *\nk = pi"},
    "run": {"a.ipynb": notebook("%run -i 'g (1).py'", VIA_G), "g (1).py": G},
    "real in notebook": {
        "f.py": "from g import g\n" + VIA_G,
        "g.py": STUB.format("g"),
        "a.ipynb": notebook(G),
    },
    "real in file": {"a.ipynb": notebook(STUB.format("g"), VIA_G), "g.py": G},
    "stub imported": {"a.ipynb": notebook(G, "from g import g", VIA_G), "g.py": STUB.format("g")},
    "circular": {
        "f.py": "from g import g\nK = 3\n" + VIA_G,
        "g.py": "from f import K, f\ndef g(x):\n    return K * x",
    },
    "imported as": {"a.py": "from g import g as f", "g.py": G},
    "helper named like a constant": {"f.py": "from h import K\n" + F, "h.py": "K = 3", "K.py": "1"},
    "shadowing": {"f.py": "from numpy import pi\nK = int(pi)\n" + F, "numpy.py": "pi = 4"},
    "main not imported": {
        "f.py": "from h import K\n" + F,
        "h.py": "K = 3\nif __name__ == '__main__':\n    K = 4",
    },
}


@pytest.mark.parametrize("kind", NEIGHBOURS)
def test_neighbours(kind):
    path = list(sys.path)
    assert values(NEIGHBOURS[kind]) == [6]
    assert sys.path == path
    assert not {"f", "g", "h", "a", "work"} & sys.modules.keys()


def test_loops_that_only_share_their_variables_are_independent():
    slow = "for i in range(10**9):\n    fit = print('slow', i)\n"
    needed = "r = []\nfor i in range(3):\n    fit = i\n    r.append(fit)\nK = sum(r)\n"
    (answer,) = answers(slow + needed + slow + F)
    assert "slow" not in answer.code
    assert load(answer.program)(2) == 6


def test_a_name_that_the_neighbour_lacks_is_named():
    with pytest.raises(LoadError, match="h.py never defines K"):
        first({"f.py": "from h import K\n" + F, "h.py": "k = 3"})(2)


def test_a_helper_that_is_still_a_stub_says_so():
    with pytest.raises(NotImplementedError):
        first({"f.py": "from g import g\n" + VIA_G, "g.py": STUB.format("g")})(2)


def test_signature_and_traceback_are_the_students_own():
    function = first(["1", "%%time\n\ndef f(x, scale=1):\n    return x / 0  # oops"])
    assert str(inspect.signature(function)) == "(x, scale=1)"
    with pytest.raises(ZeroDivisionError) as caught:
        function(2)
    frame = traceback.extract_tb(caught.tb)[-1]
    assert frame.filename == STUDENT_PREFIX + "lab.ipynb, cell 2"
    assert (frame.lineno, frame.line) == (4, "return x / 0  # oops")


def test_plain_work_is_read_without_heavy_imports():
    code = (
        "import sys; from autograder.reading import Work\n"
        f"assert Work({{'a.ipynb': {notebook(RIGHT).encode()!r}}}).answers('f')\n"
        "print({'IPython', 'nbformat', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_global_keeps_its_value_when_a_later_assignment_fails():
    as_written, as_in_jupyter = answers(["K = 3", "K = open('absent.csv').read()", F])
    assert load(as_in_jupyter.program)(2) == 6
    with pytest.raises(FileNotFoundError):  # the cause to report if the older value will not do
        load(as_written.program)(2)


def test_repeated_set_up_is_no_further_version():
    assert values(["K = int('3')", "K = int('3')", F]) == [6]


def test_exports_keep_their_code():
    note = "# Commented out IPython magic to ensure Python compatibility.\n"
    colab = (
        f"{note}# %%bash\n# K=4\n\n{note}# %%time\n# K = 3\n# \n# def f(x):\n#     return K * x\n"
    )
    assert values(colab) == [6]
    assert values(f"# %%\n%%time\n{RIGHT}") == [6]
    assert values({"lab.qmd": f"# Lab\n\n```{{python}}\n{RIGHT}```\n"}) == [6]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("    return \u2013x", "a dash in place of a minus"),
        ("    return x[\u201ca\u201d]", "a curly quote"),
        ("\xa0   return x", "a special space"),
    ],
)
def test_a_lookalike_character_is_explained(line, words):
    with pytest.raises(LoadError, match=f"line 2: the line has {words}"):
        first(f"def f(x):\n{line}\n")


@pytest.mark.parametrize(
    ("kind", "source", "words"),
    [
        (
            "markdown",
            "def fit_one(x): ...",
            "fit_one is in a.ipynb, cell 1, which is not a code cell",
        ),
        ("code", "# def fit_one(x): ...", "fit_one is commented out in a.ipynb, cell 1"),
        ("code", "def Fitone(x): ...", "fit_one has no answer, but a.ipynb, cell 1 has Fitone"),
        ("code", "def fit_on1(x): ...", "fit_one has no answer, but a.ipynb, cell 1 has fit_on1"),
        ("code", "def refit_one(x): ...", ""),
        ("code", STUB.format("fit_one") + STUB.format("fit_one2") + G, ""),
    ],
)
def test_a_mislaid_function_is_pointed_out(kind, source, words):
    text = json.dumps({"cells": [{"cell_type": kind, "source": source}]})
    said = Work({"a.ipynb": text.encode()}).mislaid("fit_one", {"fit_one", "fit_one2"})
    assert said.partition(":")[0] == words
