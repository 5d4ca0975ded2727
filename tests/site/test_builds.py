"""`mlelab build`, run again and again on a tiny course."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mlelab.cli import main
from mlelab.course import Course
from tests.site.leaks import leaks

ROOT = Path(__file__).parents[2]
FILES = {
    "course.toml": "",
    "_toc.yml": "format: jb-book\nroot: chapters/index\nchapters:\n"
    "- file: chapters/sums\n- file: chapters/spare\n",
    "chapters/index.md": "# Tiny\n\nGet {course-file}`the kit <downloads/mlelab-kit.zip>`.\n",
    "chapters/spare.md": "# Spare\n\nAardvarks.\n",
    "chapters/sums.md": """---
file_format: mystnb
kernelspec: {name: python3}
---
# Sums

```{code-cell} python
:tags: [remove-cell]
from solutions.tiny.triple import triple
result = triple(1234)
```

It gives {eval}`result`. Try {ref}`ex-triple`, then {ref}`ex-why`.

```{course-exercise} triple
```

```{course-exercise} why
```
""",
    "solutions/tiny/__init__.py": '"""# Tiny\n\nOne sum."""\n',
    "solutions/tiny/triple.py": '''"""# 1.1 Three times

Return $3x$."""


def triple(x):
    """Three times `x`."""
    ### BEGIN SOLUTION
    the_well_kept_secret_factor = 1 + 2
    return the_well_kept_secret_factor * x
    ### END SOLUTION
''',
    "solutions/tiny/triple_checks.py": """from autograder.authoring import Exercise

from .triple import triple

exercise = Exercise(
    triple,
    points=2,
    public=["triple(2)", "triple(5)"],
    hidden=["triple(98765)"],
    hints=["Multiplying a number by three is the same as adding three copies of it."],
)
""",
    "solutions/tiny/why.md": """# 1.2 Why three?

Say why.

## Model answer

Because a stool with any fewer legs than that is certain to topple over.

## Rubric

- (1) Mentions the stool, and says what would happen to it with fewer legs.
""",
}


@pytest.fixture
def tiny(tmp_path):
    root = tmp_path / "my course"
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    shutil.copy(ROOT / "_config.yml", root)
    return root


def run(root, *command):
    settings = os.environ | {"XDG_CACHE_HOME": str(root.parent / "keys")}
    return subprocess.run(
        [sys.executable, *command], cwd=root, env=settings, capture_output=True, text=True
    )


def build(root, *options):
    done = run(root, "-m", "mlelab", "build", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def edit(path, old, new):
    """As when a file is put back from a copy, its date does not move on."""
    before = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_no_order_of_builds_leaks_a_solution(tiny):
    course, out = Course(tiny), tiny / "_build"
    assert "do not publish" in build(tiny, "--solutions")
    assert [path.name for path in out.iterdir()] == ["instructor"]
    assert set(leaks(course, out / "instructor/html")) == {"solution", "model answer", "rubric"}
    assert (out / "instructor/html/handouts/tiny-answers.pdf").is_file()

    said = build(tiny, "--url", "https://example.org/mle")
    assert (out / "html/index.html").as_uri() in said.splitlines()[-1]
    page = (out / "html/chapters/sums.html").read_text("utf-8")
    assert '<link rel="canonical" href="https://example.org/mle/chapters/sums.html"' in page
    assert leaks(course, out / "html") == {}

    build(tiny, "--solutions")
    assert leaks(course, out / "html") == {}
    assert "Reading" not in build(tiny)  # every page came from the cache
    assert leaks(course, out / "html") == {}
    assert not [*out.glob("html/**/*answers*"), *out.glob("handouts/**/*answers*")]


def test_a_rebuild_follows_every_change_and_a_failure_stays_a_failure(tiny):
    site = tiny / "_build/html"
    sums = site / "chapters/sums.html"
    edit(tiny / "chapters/index.md", "# Tiny", "# Tiny\n\nSee {ref}`ex-why`.")
    build(tiny)
    assert ">3702<" in sums.read_text("utf-8")

    edit(tiny / "chapters/sums.md", "triple(1234)", "triple(1234) / 0")
    edit(tiny / "chapters/sums.md", "{course-exercise} triple", "{course-exercise} tripel")
    for _ in range(2):
        done = run(tiny, "-m", "mlelab", "build")
        assert done.returncode == 2
        assert "ZeroDivisionError" in done.stderr
        assert "'tripel' is in no assignment" in done.stderr
        assert ">3702<" in sums.read_text("utf-8")  # the last good site is still there

    (tiny / "chapters/sums.md").write_text(FILES["chapters/sums.md"])
    edit(tiny / "_toc.yml", "- file: chapters/spare\n", "")
    build(tiny)
    assert not list(tiny.glob("_build/h*/**/spare*"))
    assert "aardvark" not in (site / "searchindex.js").read_text().lower()

    edit(tiny / "solutions/tiny/triple.py", "1 + 2", "10 + 20")
    edit(tiny / "course.toml", "", '[tiny]\ndrop = ["why"]\npoints = {triple = 7}\n')
    said = build(tiny)
    assert "Reading chapters/sums" in said and "Reading chapters/index" not in said
    page = sums.read_text("utf-8")
    assert ">37020<" in page and "7 points" in page
    assert "Exercise 1.2 (Why three?) is not set" in page and "Say why" not in page


def test_code_runs_again_only_if_more_than_words_have_changed(tiny):
    sums, runs = tiny / "chapters/sums.md", tiny / "runs.txt"
    cell = f"```{{code-cell}} python\nopen({str(runs)!r}, 'a').write('x')\nprint(result + 1)\n```\n"
    edit(sums, "It gives", f"{cell}\nIt gives")

    def rebuilt():
        build(tiny)
        return len(runs.read_text()), (tiny / "_build/html/chapters/sums.html").read_text("utf-8")

    assert rebuilt()[0] == 1
    edit(sums, "It gives", "Tripling gives")
    edit(sums, cell, f"New words between two cells.\n\n{cell}")
    count, page = rebuilt()
    assert count == 1 and "Tripling gives" in page and "New words" in page
    assert ">3702<" in page and "3703" in page

    # Such a rebuild makes just what a first build makes, the whole book's PDFs included.
    made = published(tiny)
    shutil.rmtree(tiny / "_build")
    assert rebuilt()[0] == 2
    assert published(tiny) == made

    edit(sums, "{eval}`result`", "{eval}`result * 2`")
    count, page = rebuilt()
    assert count == 3 and ">7404<" in page

    (tiny / "chapters/more.txt").write_text("Less two, {eval}`result - 2`.")
    edit(sums, "Try ", "\n\n```{include} more.txt\n```\n\nTry ")
    count, page = rebuilt()
    assert count == 4 and ">3700<" in page


def test_a_page_follows_what_its_cells_load_and_import_even_during_a_build(tiny):
    sums, helper = tiny / "chapters/sums.md", tiny / "solutions/other/helper.py"
    helper.parent.mkdir()
    helper.write_text("FACTOR = 11\n")
    (tiny / "solutions/tiny/util.py").write_text("from ..other.helper import FACTOR\n")
    loaded = tiny / "chapters/cell.py"
    saves = f"open({str(helper)!r}, 'w').write('FACTOR = 130')"
    loaded.write_text(f"from solutions.tiny.util import FACTOR\n{saves}\nresult = FACTOR * 1001\n")
    edit(sums, "It gives", "```{code-cell} python\n:load: cell.py\n```\n\nIt gives")
    fingerprint = Course(tiny).fingerprint("tiny")

    for expected in (">11011<", ">130130<", ">130260<"):
        build(tiny)
        assert expected in (tiny / "_build/html/chapters/sums.html").read_text("utf-8")
        if expected == ">130130<":
            edit(loaded, "1001", "1002")
    assert Course(tiny).fingerprint("tiny") != fingerprint  # so its keys are recorded again


def published(root):
    paths = [path for path in (root / "_build/html").rglob("*.*") if path.is_file()]
    pages = [path for path in paths if path.suffix in (".html", ".pdf")]
    assert {"mlelab-book.pdf", "sums.html"} <= {path.name for path in pages}
    return {path: path.read_bytes() for path in pages}


def test_plain_jupyter_book_builds_the_pages(tiny):
    done = run(tiny, "-c", "from jupyter_book.cli.main import main; main()", "build", ".", "-Wn")
    assert done.returncode == 0, done.stderr
    assert ">3702<" in (tiny / "_build/html/chapters/sums.html").read_text("utf-8")
    assert "Get the kit." in (tiny / "_build/html/chapters/index.html").read_text("utf-8")
    assert leaks(Course(tiny), tiny / "_build/html") == {}


@pytest.mark.parametrize("name", ["_toc.yml", "_config.yml"])
@pytest.mark.parametrize("text", ["title: [", "just words"])
def test_a_broken_settings_file_gets_one_line(tiny, capsys, name, text):
    (tiny / name).write_text(text)
    assert main(["build", "--course", str(tiny)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert name in line


def test_an_address_without_its_scheme_is_refused(tiny, capsys):
    assert main(["build", "--course", str(tiny), "--url", "example.org/mle"]) == 2
    assert "https://" in capsys.readouterr().err
