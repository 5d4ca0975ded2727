import pytest

from mlelab.course import SHIPPED, Course
from mlelab.publish.exercises import exercise_files

COURSE = Course(SHIPPED)


@pytest.mark.parametrize("name", COURSE.names)
def test_exercises_are_current(name):
    folder = SHIPPED / "exercises" / name
    committed = {
        path.name: path.read_text("utf-8") for path in folder.glob("*.*") if path.is_file()
    }
    assert committed == exercise_files(COURSE.assignment(name)), "run `mlelab stubs`"


@pytest.mark.parametrize("name", COURSE.names)
def test_every_item_stands_in_exactly_one_chapter(name):
    book = "".join(path.read_text("utf-8") for path in (SHIPPED / "chapters").glob("*.md"))
    for item in COURSE.assignment(name).items:
        assert book.count(f"{{course-exercise}} {item.name}\n") == 1, item.name
