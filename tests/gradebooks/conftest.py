"""Synthetic downloads, graded and marked. Every name is invented."""

import pytest

from autograder.sandbox import unavailable
from tests.making import frogs, zipped
from tests.marking.week import NEGATED, Week, work


def marked(folder, download, marks):
    if unavailable():
        pytest.skip(unavailable())
    week = Week(folder, {"download.zip": zipped(download)})
    week.submissions /= "download.zip"
    week.grade()
    for id_, mark in marks.items():
        week.type_in(id_, mark=mark, comment="Good\nimport os <b>é")
    week.grade()
    return week


@pytest.fixture(scope="session")
def canvas_class(tmp_path_factory):
    download = {
        "quillmarlo_4101_90017_lab (1).ipynb": work(),
        "quillmarlo_4101_90018_notes.pdf": "%PDF",
        "réedzoë_LATE_4102_90019_lab_linked.py": frogs(result=NEGATED),
        "pondash_4103_90020_lab.zip": zipped({"lab.ipynb": work()}),
        "fenkit_4104_text.html": "<html>I was ill",
        "gonebo_4105_90021_lab.py": frogs(),
    }
    return marked(tmp_path_factory.mktemp("canvas"), download, {"4101": 1.5})


@pytest.fixture(scope="session")
def moodle_class(tmp_path_factory):
    download = {
        "Marlo Quill_7301_assignsubmission_file/lab.ipynb": work(),
        "Marlo Quill_7301_assignsubmission_onlinetext/onlinetext.html": "<html>Hello",
        "Zoë Réed_7302_assignsubmission_file_lab.ipynb": work(result=NEGATED),
        "Pond Team_7303_assignsubmission_file_/lab.py": frogs(),
    }
    return marked(tmp_path_factory.mktemp("moodle"), download, {"7301": 2, "7302": 0.25})


@pytest.fixture
def canvas(canvas_class, tmp_path):
    return canvas_class.copy(tmp_path / "canvas")


@pytest.fixture
def moodle(moodle_class, tmp_path):
    return moodle_class.copy(tmp_path / "moodle")
