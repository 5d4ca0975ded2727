import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from autograder.sandbox import Sandbox, sandbox, unavailable
from tests.sandbox.jobs import ENTRY


@pytest.fixture
def open_sandbox(monkeypatch):
    """Opens sandboxes of any kind; "spawned" is how macOS and Windows run isolation "none"."""
    opened = []

    def open_one(kind="confined", entry=ENTRY, preload=(), secrets=()):
        if kind == "confined" and unavailable():
            pytest.skip(unavailable())
        if kind == "spawned":
            monkeypatch.setattr(sandbox, "CAN_FORK", False)
        isolation = "none" if kind == "spawned" else kind
        opened.append(Sandbox(entry, preload=preload, secrets=secrets, isolation=isolation))
        return opened[-1]

    yield open_one
    for box in opened:
        box.close()


@pytest.fixture
def public_folder():
    """A folder that every user can reach, unlike tmp_path."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o777)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def public_python():
    """The command and environment of a Python that an unprivileged user can run."""
    if unavailable() or os.geteuid() != 0:
        pytest.skip("needs root, on a system that can confine")
    packages = [entry for entry in sys.path if entry.endswith("-packages")]
    env = {"PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[2]), *packages])}
    probe = "import os, autograder.sandbox, landlock, numpy; assert os.access(os.__file__, os.R_OK)"
    for python in (sys.executable, "/usr/bin/python3"):
        try:
            subprocess.run([python, "-c", probe], env=env, user=65534, cwd="/", check=True)
        except (OSError, subprocess.CalledProcessError):
            continue
        return python, env
    return pytest.skip("no Python here can be run by an unprivileged user")


@pytest.fixture
def grade_as(public_python, public_folder):
    """Runs jobs from a separate grader that belongs to the given user."""
    python, env = public_python

    def grade(user, isolation, jobs, secrets=()):
        done = subprocess.run(
            [python, "-m", "tests.sandbox.grader"],
            input=json.dumps([isolation, [str(secret) for secret in secrets], jobs]),
            env={**env, "HOME": str(public_folder), "TMPDIR": str(public_folder)},
            user=user,
            cwd="/",
            text=True,
            stdout=subprocess.PIPE,
            check=True,
        )
        return json.loads(done.stdout)

    return grade
