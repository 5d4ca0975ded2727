import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from filelock import FileLock

os.environ["MPLBACKEND"] = "Agg"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The real course's _build folder, brought up to date once for all of xdist's workers."""
    root = Path(__file__).parent.parent
    shared = tmp_path_factory.getbasetemp()
    record = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "built.json"
    with FileLock(record.with_suffix(".lock")):
        if not record.exists():
            command = [sys.executable, "-m", "mlelab", "build", "--course", root]
            done = subprocess.run(command, capture_output=True, text=True)
            record.write_text(json.dumps([done.returncode, done.stderr]))
    status, errors = json.loads(record.read_text())
    assert status == 0, errors
    return root / "_build"


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    """Make a Python that has this one's packages, less mlelab and those that match a pattern."""

    def make(without):
        home = tmp_path_factory.mktemp("environment")
        venv.create(home, symlinks=True)
        [packages] = home.glob("lib/*/site-packages")
        for entry in Path(sysconfig.get_path("purelib")).iterdir():
            if not re.search(f"mlelab|{without}", entry.name):
                (packages / entry.name).symlink_to(entry)
        python = home / "bin" / "python"
        assert subprocess.run([python, "-I", "-c", "import mlelab"], capture_output=True).returncode
        return python

    return make
