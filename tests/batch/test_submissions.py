"""One synthetic class, with every kind of thing that students hand in, graded once."""

import csv
import json
import re
from unittest.mock import ANY

import pytest

from mlelab.course import Course
from mlelab.publish.workspace import workspace_files
from tests.making import (
    BAND,
    FROGS,
    RIGHT,
    TANKS,
    Desk,
    frogs,
    make_course,
    needs_confinement,
    notebook,
    solution,
    write,
    zipped,
)

pytestmark = needs_confinement

SETTINGS = '[limits]\ntime_factor = 0.05\n[lab]\ndrop = ["predict_myxRicker2:prediction"]\n'
LAB = [FROGS, "rule_of_two", TANKS, BAND, "NLL_myxRicker", "predict_myxRicker1", "CI_myxRicker1"]
LAB += ["predict_myxRicker2"]
FILES = {f"{name}.py": solution(name) for name in LAB}
SCRIPT = "\n".join(FILES.values())
WRONG = frogs(result=f"-({RIGHT})")
ESSAY = "It ignores the error in a and h."
MARKUP = "<script>alert(1)</script>"
NASTY_ID = "=1+1;@x<b>\u202e"
SLOW_PROFILE = """
import numpy as np, pandas as pd
from scipy import optimize, special, stats
from mlelab import data
day, titer = data.myxomatosis().query("grade == 1")[["day", "titer"]].to_numpy().T

def refit(index, value):
    def misfit(b):
        curve = day * np.exp(-b * day)
        ratio = titer / curve / (value if index == 0 else (titer / curve).sum() / 27)
        return (ratio - np.log(ratio)).sum()
    def height(k):
        return k * (left - 27 * np.log(k)) + 27 * special.gammaln(k)
    left = misfit(value) if index == 1 else optimize.minimize_scalar(misfit, bounds=(0, 1)).fun
    low = height(value) if index == 2 else optimize.minimize_scalar(height, bounds=(1, 200)).fun
    return low + np.log(titer).sum()

def CI_myxRicker2(mle, H, nll, profile=True, alpha=0.05):
    se = np.sqrt(np.diag(np.linalg.inv(H)))
    rows = []
    for i in range(3):
        kept = mle[i] + se[i] * stats.norm.ppf([alpha / 2, 1 - alpha / 2])
        if profile:
            grid = mle[i] + se[i] * np.linspace(-3, 3, 500)
            rise = np.array([refit(i, value) for value in grid]) - nll
            kept = grid[rise < stats.chi2.ppf(1 - alpha, 1) / 2]
        rows.append([mle[i], kept[0], kept[-1]])
    return pd.DataFrame(rows, ["a", "b", "shape"], ["mle", "lwr", "upr"])
"""

WHOLE_LAB = ["notebook", "stubs", "script", "zip", "kit", "stripped"]
RIGHT_FROGS = {
    "lab3 (1).ipynb": notebook(frogs()),
    "lab3-1.py": frogs(),
    "neighbour/terms (1).py": f"import math\ndef total(p):\n    return {RIGHT}\n",
    "neighbour/lab.py": "from terms import total\n" + frogs(result="total(p)"),
    "magics.ipynb": notebook("%matplotlib inline\n!pip install x", "%%time\n" + frogs()),
    "bad-cell.ipynb": notebook("x = = 1", frogs()),
    "scratch-work.py": "1 / 0\ninput()\nwhile True: pass\n" + frogs() + "sys.exit()\n",
    "long-fit.py": frogs() + f"fit = min({FROGS}(0.5) for _ in range(10**10))\n",
    "reassigned.ipynb": notebook(
        "k = 1\n" + frogs(result=f"k * {RIGHT}"), f'check("{FROGS}")', "k = 7"
    ),
    "noisy.py": frogs("np.log(0)\nfor _ in range(40): print('x' * 10**6)"),
    "raw-output.py": frogs("for _ in range(40): os.write(1, b'x' * 10**6)"),
    "shows.py": "import matplotlib.pyplot as plt\n"
    + frogs("plt.plot([p]); plt.savefig('a.png'); plt.show()"),
    "scalar.py": frogs(result=f"np.float32({RIGHT})"),
    "zero-d.py": frogs(result=f"np.array({RIGHT})"),
    "one-element.py": frogs(result=f"np.array([{RIGHT}])"),
    "unused-import.py": "import no_such_package\n" + frogs(),
    "Zoë Müller.py": "\ufeff" + f"# λ\n{frogs()}".replace("\n", "\r\n"),
    "extras/lab.py": frogs(),
    "extras/report.pdf": "%PDF-1.7",
    "extras/README.md": "# Read me",
    "own-data/work/lab.py": frogs("k = np.loadtxt('données/k.csv')", f"k * {RIGHT}"),
    "own-data/work/données/k.csv": "1",
    "odd-names.zip": zipped(
        {"a.py": frogs(), "b.csv": "1", "b.csv/c.csv": "2", "d" * 300 + ".csv": "3"}
    ),
}
BROKEN = {  # what the function does, its status and the cause
    "endless": ("while True: pass", "timeout", "timeout"),
    "asleep": ("import time; time.sleep(999)", "timeout", "timeout"),
    "memory": ("x = [np.empty(10**7) for _ in range(10**4)]", "error", "memory"),
    "hard-exit": ("os._exit(0)", "error", "exit"),
    "recursion": (f"{FROGS}(p)", "error", "recursion"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "error", "crash"),
    "disk": ("for n in range(2000): open(str(n), 'w').close()", "error", "files"),
    "garbage": (
        "sys.modules['autograder.running.observe'].Outcome = lambda **_: 1",
        "error",
        "result",
    ),
}
WORTHLESS = {
    "none": frogs(result="None"),
    "nan": frogs(result="np.nan"),
    "equal": frogs("class Any:\n    __eq__ = lambda *_: True", "Any()"),
    "hard-coded": frogs("p = 0.5"),
}
NO_ANSWERS = {
    "in-r.R": (f"{FROGS} <- function(p) 1", "R script"),
    "printed.pdf": ("%PDF-1.7", "PDF"),
    "empty.py": ("", "empty"),
    "cut.ipynb": (notebook(frogs())[:-30], "truncated"),
    "other.py": ("def count_newts(n):\n    return n", "another assignment, 'ponds'"),
    "misnamed.py": ("def answer(p):\n    return p", "no function has the name"),
}


def filled_in(blank):
    book = json.loads(blank)
    for cell in book["cells"]:
        if cell["id"] in LAB:
            cell["source"] = solution(cell["id"])
        if cell["id"] == "plug_in_intervals":
            cell["source"] = f"**Your answer to 4.3**\n\n{ESSAY}"
    return book


def everything(kit):
    book = filled_in(kit["lab/lab.ipynb"])
    bare = [{"cell_type": c["cell_type"], "source": c["source"]} for c in book["cells"]]
    stripped = book | {"cells": [cell for cell in bare if "check(" not in str(cell["source"])]}
    stripped["metadata"] = {"kernelspec": {"name": "conda-env-mine"}}
    clutter = {"__MACOSX/lab/._lab.ipynb": b"\0\5", "lab/.ipynb_checkpoints/a.py": WRONG}
    whole_kit = kit | clutter | {"lab/lab.ipynb": json.dumps(book)}
    return {
        "notebook.ipynb": json.dumps(book),
        **{f"stubs/{name}": code for name, code in FILES.items()},
        "script.py": SCRIPT,
        "zip.zip": zipped(FILES),
        "kit.zip": zipped({f"mlelab-kit/{name}": content for name, content in whole_kit.items()}),
        "stripped.ipynb": json.dumps(stripped),
        "untouched.zip": zipped(kit),
        **RIGHT_FROGS,
        **{f"{id_}.py": frogs(does) + solution(TANKS) for id_, (does, *_) in BROKEN.items()},
        **{f"{id_}.py": code for id_, code in WORTHLESS.items()},
        **{name: content for name, (content, _) in NO_ANSWERS.items()},
        "twice.ipynb": notebook(frogs(), WRONG),
        "rivals/a.py": WRONG + "# Your answer to 4.3\n# First thoughts.\n",
        "rivals/b.py": frogs() + "# Your answer to 4.3\n# Second thoughts.\n",
        "typo.py": f"def {TANKS}(params):\n    return (1 +* 2)\n\n" + frogs(),
        "half-cut/a.py": frogs(),
        "half-cut/lab.ipynb": json.dumps(book)[:500],
        "derived.py": solution(TANKS).replace('tanks["Killed"]', 'tanks["Dead"]')
        + "def same(x):\n    return x\nONE = 1\ntanks['Dead'] = ONE * same(tanks.Killed)\n",
        "vandal.py": frogs("tanks['Killed'] = 0") + solution(TANKS),
        "slow.py": SLOW_PROFILE,
        "package.py": "import no_such_package\n" + frogs(result="no_such_package.f(p)"),
        "own-disk.py": frogs("open('C:/Users/me/frogs.csv')"),
        "no-plot.py": re.sub(r" +(_, ax|ax\.).*\n", "", solution(BAND)),
        "public-only.py": frogs("p = p if p in (0.5, 0.3, 0.82) else 0.5"),
        "killed.py": frogs("os.kill(os.getpid(), 9)"),
        f"{NASTY_ID}.py": frogs(f"raise FileNotFoundError('{MARKUP}\\x1b[2J;=2+2')")
        + f"# Your answer to 4.3\n# {MARKUP}\n",
    }


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("desk"), SETTINGS)
    only_lab = make_course(tmp_path_factory.mktemp("course"))
    desk.handed_in = everything(workspace_files(Course(only_lab)))
    write(desk.submissions, desk.handed_in)
    return desk.grade(env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})


@pytest.mark.parametrize("id_", WHOLE_LAB)
def test_every_form_of_the_whole_lab_gets_full_marks(desk, id_):
    student = desk.students[id_]
    assert [student["items"][name]["status"] for name in LAB] == ["passed"] * 8
    assert (student["score"], student["max_score"], student["flags"]) == (17, 20, [])


@pytest.mark.parametrize("id_", ["notebook", "kit", "stripped"])
def test_a_written_answer_is_pending_and_a_blank_one_is_missing(desk, id_):
    student = desk.students[id_]
    assert student["written"] == {
        "detection_estimate": {
            "status": "missing",
            "score": 0,
            "max_score": 1,
            "version": ANY,
            "text": "",
        },
        "plug_in_intervals": {
            "status": "pending",
            "score": None,
            "max_score": 2,
            "version": ANY,
            "text": ESSAY,
        },
    }
    assert student["pending"] == 2
    assert ESSAY in desk.page(id_)


@pytest.mark.parametrize("id_", sorted({re.split("[./]", name)[0] for name in RIGHT_FROGS}))
def test_accidents_around_a_right_answer_cost_nothing(desk, id_):
    assert desk.item(id_)["status"] == "passed", desk.item(id_)["feedback"]
    assert (desk.students[id_]["score"], desk.students[id_]["flags"]) == (1, [])


@pytest.mark.parametrize("id_", BROKEN)
def test_a_function_that_breaks_loses_only_its_own_marks(desk, id_):
    item = desk.item(id_)
    assert (item["status"], item["cause"], item["score"]) == (*BROKEN[id_][1:], 0)
    assert desk.item(id_, TANKS)["status"] == "passed"


@pytest.mark.parametrize("id_", WORTHLESS)
def test_worthless_answers_get_no_marks(desk, id_):
    assert (desk.item(id_)["status"], desk.students[id_]["score"]) == ("wrong", 0)


@pytest.mark.parametrize("name", [*NO_ANSWERS, "untouched.zip"])
def test_a_submission_without_answers_is_flagged_with_the_cause(desk, name):
    id_, cause = name.partition(".")[0], NO_ANSWERS.get(name, ("", "stubs are untouched"))[1]
    [flag] = desk.students[id_]["flags"]
    assert cause in flag
    assert f"  {id_}: {flag}\n" in desk.said
    assert cause.partition(",")[0] in desk.page(id_)
    assert {item["status"] for item in desk.students[id_]["items"].values()} == {"missing"}


def test_the_later_of_two_cells_counts(desk):
    assert desk.item("twice")["status"] == "wrong"
    assert "the later one" in desk.item("twice")["feedback"]


def test_rival_answers_are_flagged(desk):
    student = desk.students["rivals"]
    assert desk.item("rivals")["status"] == "passed"
    assert [flag.split()[0] for flag in student["flags"]] == [FROGS, "plug_in_intervals"]
    assert re.search(
        "(?s)a.py.*First.*b.py.*Second", student["written"]["plug_in_intervals"]["text"]
    )


def test_a_syntax_error_loses_only_its_function(desk):
    assert desk.item("typo")["status"] == "passed"
    assert "typo.py, line 2" in desk.item("typo", TANKS)["feedback"]


def test_a_file_that_may_hold_lost_answers_is_brought_up(desk):
    assert desk.item("half-cut")["status"] == "passed"
    assert "truncated" in desk.students["half-cut"]["flags"][0]
    assert "  extras: report.pdf" in desk.said


@pytest.mark.parametrize("id_", ["derived", "vandal"])
def test_each_item_gets_its_own_fresh_data(desk, id_):
    assert desk.item(id_, TANKS)["status"] == "passed"


def test_a_slow_profile_passes_as_extra_credit(desk):
    item = desk.item("slow", "CI_myxRicker2")
    assert (item["status"], item["extra_credit"]) == ("passed", True)
    assert (desk.students["slow"]["score"], desk.students["slow"]["max_score"]) == (2, 20)


@pytest.mark.parametrize(
    ("id_", "need"), [("package", "no_such_package"), ("own-disk", "frogs.csv")]
)
def test_a_missing_package_or_file_is_named_and_flagged(desk, id_, need):
    assert need in desk.item(id_)["feedback"]
    assert need in desk.students[id_]["flags"][0]


def test_a_run_that_is_killed_is_flagged(desk):
    assert desk.item("killed")["status"] == "error"
    assert "killed" in desk.students["killed"]["flags"][0]


def test_parts_earn_their_share(desk):
    item = desk.item("no-plot", BAND)
    assert item["status"] == "partial" and 0 < item["score"] < 3
    assert [name for name, right in item["parts"].items() if not right] == ["plot"]


def test_a_hidden_case_shows_the_call_and_both_values_but_no_solution(desk):
    page = desk.page("public-only")
    assert f"{FROGS}(0.11)" in page
    assert "6.853" in page and "12.55" in page  # RIGHT at 0.5 and at 0.11
    assert "logpmf" not in page


def test_a_page_holds_code_and_plots_and_asks_for_nothing(desk):
    page = desk.page("script")
    assert f"def {BAND}" in page
    addresses = re.findall(r'(?:src|href)="(.{0,5})', page)
    assert addresses.count("data:") == 3
    assert all(address.startswith(("data:", "#")) for address in addresses)


def test_students_text_stays_text(desk):
    page = desk.page(NASTY_ID)
    assert "<script" not in page and "x<b>" not in page
    assert page.count("&lt;script&gt;") >= 3  # in the error, the code and the written answer
    assert re.fullmatch(r"feedback/[\w@+~]+\.html", desk.students[NASTY_ID]["page"])
    assert "\x1b" not in desk.said
    table = (desk.out / "grades.csv").read_text("utf-8-sig")
    for separator in ",;":
        cells = [
            cell for row in csv.reader(table.splitlines(), delimiter=separator) for cell in row
        ]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_the_table_has_everyone_and_leaves_pending_marks_blank(desk):
    with (desk.out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["id"]: row for row in csv.DictReader(file)}
    assert len(rows) == len({re.split("[./]", name)[0] for name in desk.handed_in})
    columns = ("score", "max_score", "pending", BAND, "plug_in_intervals")
    assert [rows["notebook"][column] for column in columns] == ["17", "20", "2", "3", ""]
    assert (desk.out / "feedback/Zoë Müller.html").is_file()


def test_submissions_are_unchanged_and_no_scratch_is_left(desk, tmp_path):
    def contents(folder):
        return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}

    assert contents(desk.submissions) == contents(write(tmp_path, desk.handed_in))
    assert not list(desk.tmp.iterdir())
