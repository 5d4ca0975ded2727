import shutil

import pytest

from tests.batch.making import make_course


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """The lab alone."""
    folder = make_course(tmp_path_factory.mktemp("course"))
    shutil.rmtree(folder / "solutions/ponds")
    return folder
