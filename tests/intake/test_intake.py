"""All names and files here are synthetic."""

import os
import stat
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.errors import UserError
from autograder.intake import contents, entries, find_submissions, read_path
from tests.making import write, zipped

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def read_zip(folder, data, **options):
    return read_path(write(folder, {"work.zip": data}) / "work.zip", **options)


@pytest.fixture(params=["folder", "zip", "wrapped zip"])
def download(request, tmp_path):
    """The intake for these files (or names, each holding itself), however they were packed."""
    opened = []

    def make(files):
        if not isinstance(files, dict):
            files = {name: name.encode() for name in files}
        if request.param == "folder":
            path = write(tmp_path, files)
        else:
            prefix = "class/" * (request.param == "wrapped zip")
            data = zipped({prefix + name: data for name, data in files.items()})
            path = write(tmp_path, {"all.zip": data}) / "all.zip"
        opened.append(find_submissions(path))
        return opened[-1]

    yield make
    for intake in opened:
        intake.__exit__()


def summary(intake):
    return {s.id: (s.name, s.flags, list(s.read().files)) for s in intake.submissions}


def test_each_file_zip_or_folder_is_one_student(download):
    files = dict.fromkeys(["ann.py", "ann.ipynb", "b.lee/a/lab.py", "Jose\u0301.py.txt"], b"x")
    intake = download(files | {"cy.v2.zip": zipped({"lab.py": "x"}), ".DS_Store": b""})
    assert intake.scheme == "plain"
    assert {id_: row[2] for id_, row in summary(intake).items()} == {
        "ann": ["ann.ipynb", "ann.py"],
        "b.lee": ["a/lab.py"],
        "cy.v2": ["lab.py"],
        "José": ["José.py.txt"],
    }
    assert intake.skipped == [".DS_Store: a hidden or system file"]


def test_ids_that_differ_by_case_are_kept_apart_and_flagged(download):
    rows = summary(download(["Ann.py", "ann.ipynb", "bo.py"]))
    assert {id_: len(row[1]) for id_, row in rows.items()} == {"Ann": 1, "ann": 1, "bo": 0}


def test_canvas(download):
    intake = download(
        [
            "quillmarlo_4101_90017_lab3.py",
            "quillmarlo_4101_90018_2027_02_notes (1).md",
            "núñezana_LATE_4102_90019_lab3-1.py",
            "anon_Xy7Qp_90020_lab3.py",
            "LATE_anon_Ab1Cd_90021_lab3.py",
            "7_4103_90022_lab3.py",
            "team_2_4104_90023_lab3.py",
            "reedtam_4105_text.html",
            "early_12_90024_lab3.py",
            "emailed.py",
            "rubric.pdf",
        ]
    )
    assert intake.scheme == "canvas"
    assert summary(intake) == {
        "4101": ("quillmarlo", [], ["2027_02_notes (1).md", "lab3.py"]),
        "4102": ("núñezana", ["late"], ["lab3-1.py"]),
        "Xy7Qp": ("anon", [], ["lab3.py"]),
        "Ab1Cd": ("anon", ["late"], ["lab3.py"]),
        "4103": ("7", [], ["lab3.py"]),
        "4104": ("team_2", [], ["lab3.py"]),
        "4105": ("reedtam", [], ["text.html"]),
        "12": ("early", [], ["lab3.py"]),
        "emailed": ("emailed", ["not named as Canvas names a student's work"], ["emailed.py"]),
    }
    assert intake.submissions[0].entries == ["early_12_90024_lab3.py"]
    assert [line.split(":")[0] for line in intake.skipped] == ["rubric.pdf"]


@pytest.mark.parametrize(
    "names",
    [
        ["lee_2027_101_lab.py", "kim_2027_102_lab.py"],
        ["lee_1001_2027_lab.py", "kim_1002_2027_lab.py"],
        ["lab_3_1001_lee.py", "lab_3_1002_kim.py"],
        ["anon_1_lab.py", "anon_2_lab.py"],
    ],
)
def test_names_that_only_resemble_canvas_stay_plain(download, names):
    assert set(summary(download(names))) == {name.removesuffix(".py") for name in names}


def test_moodle(download):
    intake = download(
        [
            "Marlo Quill_7301_assignsubmission_file/code/lab3.py",
            "Ana Reed_7302_assignsubmission_file_/lab3.py",
            "Tam Fen_7303_assignsubmission_file_my_lab3.py",
            "Tam Fen_7303_assignsubmission_onlinetext_onlinetext.html",
            "Participant_7304_assignsubmission_file/lab3.py",
            "Default group_assignsubmission_file/lab3.py",
        ]
    )
    assert intake.scheme == "moodle"
    assert summary(intake) == {
        "7301": ("Marlo Quill", [], ["code/lab3.py"]),
        "7302": ("Ana Reed", [], ["lab3.py"]),
        "7303": ("Tam Fen", [], ["my_lab3.py", "onlinetext.html"]),
        "7304": ("Participant", [], ["lab3.py"]),
        "Default group": ("Default group", [], ["lab3.py"]),
    }


def test_one_moodle_folder_is_not_taken_for_a_wrapper(download):
    assert list(summary(download(["Marlo Quill_7301_assignsubmission_file/a.py"]))) == ["7301"]


def test_blackboard(download):
    intake = download(
        [
            "Lab_3_mquill_attempt_2027-02-10-09-00-00_old.py",
            "Lab_3_mquill_attempt_2027-02-11-21-26-05_lab3.py",
            "Lab_3_mquill_attempt_2027-02-11-21-26-05.txt",
            "Lab_3_a_reed_attempt_2027-02-11-08-00-00_lab3.py",
            "Lab_3_a_reed_attempt_2027-02-12-08-00-00.txt",
        ]
    )
    assert intake.scheme == "blackboard"
    assert summary(intake) == {"a_reed": ("a_reed", [], []), "mquill": ("mquill", [], ["lab3.py"])}
    assert "earlier attempt" in intake.submissions[0].read().problems[-1]
    assert intake.submissions[1].read().problems == []
    assert len(intake.skipped) == 2


@pytest.mark.parametrize("joint", ["/", " - "])
@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Feb 11, 2027 1259 PM", "Feb 11, 2027 126 PM"),
        ("Feb 11, 2027 105 PM", "Feb 11, 2027 926 PM"),
        ("Feb 11, 2027 1205 AM", "Feb 11, 2027 100 AM"),
        ("Mar 9, 2027 926 PM", "Apr 1, 2027 926 AM"),
        ("9 February, 2027 926 PM", "10 February, 2027 826 PM"),
    ],
)
def test_brightspace_keeps_the_latest(download, joint, earlier, later):
    head = "61001-88002 - Marlo Quill-Fen - "
    intake = download([f"{head}{earlier}{joint}a.py", f"{head}{later}{joint}b.py", "index.html"])
    assert intake.scheme == "brightspace"
    assert summary(intake) == {"61001": ("Marlo Quill-Fen", [], ["b.py"])}
    assert len(intake.skipped) == 2


def test_brightspace_never_groups_by_a_number_that_students_share(download):
    names = [f"88002-{n} - Student {n}- Feb 11, 2027 926 PM - a.py" for n in (61001, 61002)]
    assert list(summary(download(names))) == ["61001", "61002"]


def test_a_download_left_inside_the_folder_is_pointed_out(tmp_path):
    data = zipped({"lee_4101_90017_a.py": "x", "kim_4102_90018_a.py": "y"})
    files = {"submissions.zip": data, "yu.py": b"z"}
    whole, _ = find_submissions(write(tmp_path, files)).submissions
    assert "whole class's download from Canvas" in whole.read().problems[0]


def test_a_download_zipped_again_is_looked_through(download):
    data = zipped({"lee_4101_90017_a [1].py": "x", "kim_4102_90018_a_b.py": "y"})
    assert summary(download({"submissions.zip": data})) == {
        "4101": ("lee", [], ["a [1].py"]),
        "4102": ("kim", [], ["a_b.py"]),
    }


def test_a_lone_zip_of_one_students_files_is_one_student(download):
    assert list(summary(download({"lee.zip": zipped({"a.py": "x", "b.py": "y"})}))) == ["lee"]


def test_wrong_paths_are_user_errors(tmp_path):
    write(tmp_path, {"empty/.DS_Store": b"", "cut.zip": zipped({"a.py": "x"})[:-30], "a.py": b"x"})
    causes = {"absent": "no folder", "empty": "no submissions", "cut.zip": "zip", "a.py": "zip"}
    for name, cause in causes.items():
        with pytest.raises(UserError, match=cause):
            find_submissions(tmp_path / name)


def test_clutter_and_libraries_are_neither_read_nor_counted(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "MAX_FILES", 2)
    names = """__MACOSX/course/._a.py ._a.py .git/HEAD .venv/lib/a.py env/pyvenv.cfg env/lib/a.py
        .ipynb_checkpoints/a.ipynb __pycache__/a.pyc autograder/__init__.py autograder/a.py
        course/__init__.py course/data/a.csv a.py"""
    files = {f"course/{name}": "x" for name in names.split()}
    found = read_zip(tmp_path, zipped(files), ignore=["course"])
    assert (list(found.files), found.problems) == (["course/a.py"], [])


def test_nested_zips_and_windows_paths(tmp_path):
    found = read_zip(tmp_path, zipped({"in.ZIP": zipped({"lab\\a.py": "x"}), "/./b.py": "y"}))
    assert found.files == {"b.py": b"y", "in.ZIP/lab/a.py": b"x"}


def test_names_from_macos_keep_their_accents(tmp_path):
    data = zipped({"JosXX.py": "x"}).replace(b"XX", "é".encode())
    assert list(read_zip(tmp_path, data).files) == ["José.py"]


def test_a_name_stored_twice_loses_neither_file(tmp_path):
    data = zipped({"one.py": "x", "two.py": "y"}).replace(b"two.py", b"one.py")
    assert read_zip(tmp_path, data).files == {"one.py": b"x", "one (1).py": b"y"}


def encrypted():
    data = bytearray(zipped({"b.py": "x"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def linked():
    link = zipfile.ZipInfo("b.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({link: "elsewhere"})


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth else {"b.py": "x"})


BAD_PARTS = {
    "damaged": {"b.zip": zipped({"b.py": "x"})[:-9]},
    "password": {"b.zip": encrypted()},
    "link": {"b.zip": linked()},
    "Deflate": {"b.zip": zipped({"b.py": "x"}, zipfile.ZIP_BZIP2)},
    "not a zip": {"b.rar": "x"},
    "outside": {"../../b.py": "x"},
    "zips inside": {"b.zip": nested(5)},
    "nested folders": {"b/" * 3000 + "b.py": "x"},
}


@pytest.mark.parametrize("cause", BAD_PARTS)
def test_a_bad_part_is_named_and_the_rest_is_read(tmp_path, cause):
    found = read_zip(tmp_path, zipped({"a.py": "x"} | BAD_PARTS[cause]))
    assert found.files == {"a.py": b"x"}
    assert [cause in problem for problem in found.problems] == [True]


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_FILE_BYTES", "MAX_TOTAL_BYTES"])
def test_code_survives_a_limit(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(contents, limit, 5)
    found = read_zip(tmp_path, zipped({f"{n}.csv": "0" * 9 for n in range(9)} | {"z/a.py": "x"}))
    assert found.files["z/a.py"] == b"x"
    assert len(found.files) < 5
    assert "limit" in found.problems[0]


def test_an_endless_list_of_names_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(entries, "MAX_INDEX_BYTES", 100)
    found = read_zip(tmp_path, zipped({f"{n}.py": "x" for n in range(9)}))
    assert "list of names" in found.problems[0]


def test_a_zip_that_understates_a_size_is_not_unpacked_past_it(tmp_path):
    data = bytearray(zipped({"a.py": "0" * 10**6}))
    at = data.index(b"PK\x01\x02") + 24
    data[at : at + 4] = (10).to_bytes(4, "little")
    found = read_zip(tmp_path, bytes(data))
    assert found.files == {}
    assert "damaged" in found.problems[0]


@posix_only
def test_links_and_pipes_are_never_opened(tmp_path):
    write(tmp_path, {"secret/key.py": b"secret", "class/ann/a.py": b"x"})
    (tmp_path / "class/ann/b.py").symlink_to(tmp_path / "secret/key.py")
    (tmp_path / "class/bo").symlink_to(tmp_path / "secret")
    os.mkfifo(tmp_path / "class/ann/c.py")
    ann, bo = (s.read() for s in find_submissions(tmp_path / "class").submissions)
    assert (ann.files, len(ann.problems)) == ({"a.py": b"x"}, 2)
    assert (bo.files, len(bo.problems)) == ({}, 1)


def test_a_file_that_vanishes_is_a_problem_not_an_exception(tmp_path):
    (ann,) = find_submissions(write(tmp_path, {"ann.py": b"x"})).submissions
    (tmp_path / "ann.py").unlink()
    assert "ann.py was not read" in ann.read().problems[0]


def test_threads_read_their_own_students(download):
    files = {f"s{n}.py": str(n).encode() * 20_000 for n in range(40)}
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda submission: submission.read().files, download(files).submissions)
        assert {name: data for one in found for name, data in one.items()} == files


def read_everything(folder, data):
    try:
        with find_submissions(write(folder, {"all.zip": data}) / "all.zip") as intake:
            for submission in intake.submissions:
                assert submission.id not in {"", ".", ".."}
                assert not set(submission.id) & set("/\\\n")
                found = submission.read()
                assert found.files or found.problems
                assert not any({"..", ""} & set(path.split("/")) for path in found.files)
    except UserError as error:
        assert "\n" not in str(error)


@seeded
@given(st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 255)), max_size=6))
def test_no_damage_to_a_zip_crashes(tmp_path_factory, changes):
    inner = zipped({"a/é.py": "x" * 50, "b.zip": nested(1)})
    data = bytearray(zipped({"ann.zip": inner, "bo/a.py": "y"}, zipfile.ZIP_STORED))
    for at, byte in changes:
        data[at % len(data)] = byte
    read_everything(tmp_path_factory.getbasetemp(), bytes(data))


PIECES = [
    "/",
    "\\",
    ".",
    "..",
    "_",
    "a",
    "é",
    "\n",
    "4101_",
    "LATE_",
    "anon_",
    ".py",
    ".zip",
    "_assignsubmission_file",
]
PIECES += ["_attempt_2027-02-11-21-26-05", "1-2 - A - Feb 11, 2027 926 PM", " - "]


@seeded
@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join), max_size=4))
def test_no_name_crashes_or_escapes(tmp_path_factory, names):
    read_everything(tmp_path_factory.getbasetemp(), zipped(dict.fromkeys(names, "x")))
