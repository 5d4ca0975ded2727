"""Files that cannot be used are explained, and no input crashes the readers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.reading import LoadError, Work, slicing
from autograder.reading.load import load

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
RIGHT = b"def f(x):\n    return 3 * x\n"

UNUSABLE = {
    "a.R": (b"f <- function(x) x", "R script"),
    "r.py": (b"f <- function(x) {\n  x\n}", "written in R"),
    "a.pdf": (b"%PDF-1.7", "PDF"),
    "pdf.ipynb": (b"%PDF-1.7", "PDF"),
    "a.docx": (b"PK\x03\x04", "Word"),
    "html.ipynb": (b"\n<!DOCTYPE html>", "HTML export"),
    "rtf.py": (b"{\\rtf1", "rich text"),
    "empty.py": (b" \n", "empty"),
    "cut.ipynb": (b'{"cells": [{"cell_type": "co', "truncated"),
    "wide.py": (RIGHT.decode().encode("utf-16"), "UTF-16"),
    "binary.py": (b"\x01\x00\x02", "not a text file"),
    "long.py": (b"#" * 1_000_001, "limit"),
    "many.py": (b"x\n" * 5001, "limit"),
    "big.csv": (b"0" * 5_000_001, "limit"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_the_cause_is_named_and_other_files_still_count(name):
    data, cause = UNUSABLE[name]
    work = Work({name: data, "good.py": RIGHT})
    (problem,) = work.problems
    assert problem.startswith(name)
    assert cause in problem
    assert len(work.answers("f")) == 1


def test_data_and_ordinary_extras_are_no_problem():
    work = Work({"d/a.csv": b"x\n1", "README.md": b"Hello", "__init__.py": b""})
    assert (work.problems, work.data_files) == ([], {"d/a.csv": b"x\n1"})


def test_a_tangle_is_refused(monkeypatch):
    monkeypatch.setattr(slicing, "MAX_EFFORT", 1000)
    chain = "".join(f"def g{n}(): return g{n + 1}()\n" for n in range(30))
    script = chain + "k = g0\n" + "k = [k]\n" * 100 + "def f(): return k"
    with pytest.raises(LoadError, match="too many"):
        load(Work({"a.py": script.encode()}).answers("f")[0].program)


def read_everything(files):
    work = Work(files)
    assert all(problem.startswith(tuple(files)) for problem in work.problems)
    assert all(text.strip() for _, text in work.written("why", "4.3 Why"))
    for answer in work.answers("f") + work.answers("g"):
        assert json.loads(json.dumps(answer.program)) == answer.program
        assert answer.file in files


LINES = """def f(x):|def g(x): return f(x)|    return g(x) + K|  pass|return|f = g|g = f|K = f(K)
K += 1|from a import *|from b import *|from .b import g as f|import a, b|import b as f
from . import *|%run b|%%time|%time K = \\|!ls|K = %time|?|@f|class f:|try:|except:
if __name__ == '__main__':|\tglobal K|a.f(b.g)|\"\"\"|(|)|\\|;|\f|\r|é = '\\ud800'
del K|K[0] = a|for K in f:|check(f)|def g(x): ...|>>> K|f = lambda: K
get_ipython().run_cell_magic('time', '', 'K\\rf=g\\0')|get_ipython().magic()
# Your answer to 4.3|## 4.3 Why"""
fragments = st.sampled_from(LINES.replace("\n", "|").split("|"))
scripts = st.lists(fragments | fragments | st.text(max_size=3), max_size=14).map("\n".join)
values = st.recursive(
    st.none() | st.integers() | fragments | st.sampled_from(["code", "why"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["cell_type", "source", "id", "metadata"]), inner)
    ),
    max_leaves=8,
)


@seeded
@given(scripts, scripts)
def test_no_script_crashes(a, b):
    read_everything({"a.py": a.encode(), "b.py": b.encode(), "why.md": b.encode()})


@seeded
@given(st.sampled_from(["cells", "cells", "worksheets"]), values)
def test_no_notebook_crashes(key, value):
    read_everything({"a.ipynb": json.dumps({key: value}).encode()})


@seeded
@given(st.sampled_from(["a.py", "a.ipynb", "why.md", "a"]), st.binary())
def test_no_bytes_crash(name, data):
    read_everything({name: data})


@seeded
@given(scripts)
def test_nothing_in_another_cell_costs_a_right_answer(noise):
    sources = [noise, RIGHT.decode().replace("f(", "right("), noise]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    (answer,) = Work({"a.ipynb": json.dumps({"cells": cells}).encode()}).answers("right")
    assert load(answer.program)(2) == 6
