import subprocess
import sys
import zipfile

import pytest

from mlelab.cli import main

FROGS = "return -stats.binom.logpmf([3, 2, 6], 10, p).sum()"


@pytest.fixture
def mlelab(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        shown = capsys.readouterr()
        return status, shown.out + shown.err

    return run


def test_a_folder_passes_only_when_all_but_extra_credit_does(mlelab, workspace, solutions):
    for function in solutions.keys() - {"CI_myxRicker2"}:
        assert mlelab("check", workspace / "lab" / f"{function}.py")[0] == 1
        (workspace / "lab" / f"{function}.py").write_text(solutions[function])
    status, shown = mlelab("check", workspace / "lab")
    assert (status, shown.count(" passed ")) == (0, 9)
    (workspace / "lab" / "rule_of_two.py").unlink()
    assert mlelab("check", workspace / "lab")[0] == 1


def test_a_script_outside_any_workspace(mlelab, tmp_path, solutions):
    script = tmp_path / "lab3 (1).py"
    script.write_text(solutions["binomNLL2"] + solutions["NLL_myxRicker"] + "input()\n")
    status, shown = mlelab("check", script)
    assert (status, shown.count("passed")) == (0, 2)


def test_it_says_which_function_to_fix_first(mlelab, workspace, answer, solutions):
    (workspace / "lab" / "CI_myxRicker2.py").write_text(solutions["CI_myxRicker2"])
    assert "Fix NLL_myxRicker first" in mlelab("check", workspace / "lab" / "CI_myxRicker2.py")[1]


def test_only_the_students_own_frames_are_shown(mlelab, answer):
    _, shown = mlelab("check", answer("binomNLL2", 'return tanks["killed"]'))
    [frame] = [line for line in shown.splitlines() if ", line " in line]
    assert frame.startswith("  binomNLL2.py, line ")
    assert frame.endswith('return tanks["killed"]')


@pytest.mark.parametrize("line", ["import os; os._exit(0)", "raise SystemExit(0)"])
def test_an_answer_cannot_end_the_check_in_success(mlelab, answer, line):
    assert mlelab("check", answer("binomNLL2", line))[0] == 1


def test_handin_packs_todays_work_and_never_an_earlier_zip(mlelab, workspace, answer):
    path = answer("NLL_frogOccupancy", FROGS)
    assert "Still blank: rule_of_two, " in mlelab("handin", workspace / "lab")[1]
    path.write_text(path.read_text().replace("-stats", "stats"))
    assert "0 of 17" in mlelab("handin", workspace / "lab")[1]
    with zipfile.ZipFile(workspace / "lab" / "lab-handin.zip") as packed:
        assert packed.read(path.name) == path.read_bytes()
        assert not any("zip" in name for name in packed.namelist())


def test_hints_come_one_at_a_time(mlelab):
    assert "For the next: mlelab hint binomNLL2 2" in mlelab("hint", "binomNLL2")[1]
    assert mlelab("hint", "lab/binomNLL2.py", 3)[1].count("\n") == 1


def test_watch_checks_again_at_each_save(answer):
    path = answer("NLL_frogOccupancy", "return p")
    command = [sys.executable, "-m", "mlelab", "check", path, "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:

        def next_report():
            return "".join(
                iter(watcher.stdout.readline, "Watching for changes. Press Ctrl-C to stop.\n")
            )

        try:
            assert "not yet" in next_report()
            draft = path.with_suffix(".tmp")
            draft.write_text(path.read_text().replace("return p", FROGS))
            draft.replace(path)
            assert "passed" in next_report()
        finally:
            watcher.kill()


def test_start_never_overwrites_work(mlelab, workspace, answer):
    path = answer("NLL_frogOccupancy", FROGS)
    (workspace / "lab" / "binomNLL2.py").unlink()
    status, shown = mlelab("start", workspace)
    assert (status, FROGS in path.read_text()) == (0, True)
    assert "lab/NLL_frogOccupancy.py" in shown
    assert (workspace / "lab" / "binomNLL2.py").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check nowhere.py", "no file or folder"),
        ("check empty", "none of the course's exercises"),
        ("check lab3.R", "R script"),
        ("progress empty", "none of the course's exercises"),
        ("handin lab3.R", "is a file"),
        ("hint nothing", "no exercise called"),
        ("hint binomNLL2 9", "has 3 hints"),
        ("hint plug_in_intervals", "written question"),
        ("start lab3.R", "is a file"),
        ("start taken", "Choose another"),
        ("init taken", "not empty"),
        ("kit lab3.R", "must end in .zip"),
        ("vet nothing", "is called nothing"),
        ("vet --course empty", "not a course"),
        ("chekc", "invalid choice"),
    ],
)
def test_a_mistake_gets_one_clear_line(mlelab, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    (tmp_path / "taken" / "mlelab").mkdir(parents=True)
    (tmp_path / "lab3.R").write_text("binomNLL2 <- function(params) 1\n")
    status, shown = mlelab(*arguments.split())
    assert (status, shown.count("\n")) == (2, 1)
    assert cause in shown


def test_help_imports_no_scientific_package():
    command = [sys.executable, "-X", "importtime", "-m", "mlelab", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "check" in result.stdout
    assert not any(name in result.stderr for name in ("numpy", "pandas", "scipy", "matplotlib"))


def test_a_misnamed_function_is_pointed_out(mlelab, workspace, answer):
    path = answer("NLL_frogOccupancy", FROGS)
    path.write_text(path.read_text().replace("def NLL_frogO", "def nll_frogo"))
    status, shown = mlelab("check", path)
    assert (status, "has nll_frogoccupancy" in shown) == (1, True)
