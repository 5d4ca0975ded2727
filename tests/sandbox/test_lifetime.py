"""However grading stops, no process and no scratch folder is left."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from autograder.sandbox import Limits, SandboxFault, unavailable

pytestmark = pytest.mark.skipif(bool(unavailable()), reason="needs a Linux that can confine")
AMPLE = Limits(60)
ENDLESS = "open('started', 'w').close()\ntime.sleep(600)"


@pytest.fixture
def temp(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def workers(temp):
    """Living servers and children, known by the folder in their command line."""
    found = []
    for command in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if f"{temp}/autograder-".encode() in command.read_bytes():
                found.append(command.parent.name)
    return found


def await_start(temp):
    assert eventually(lambda: list(temp.glob("*/*/started")))
    assert workers(temp)


def assert_nothing_left(temp):
    assert eventually(lambda: not workers(temp))
    assert not list(temp.iterdir())


@pytest.mark.parametrize("kind", ["confined", "spawned"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_stopping_the_grader(temp, kind, stop):
    with subprocess.Popen(
        [sys.executable, "-m", "tests.sandbox.grader"],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "TMPDIR": str(temp)},
        stdin=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as grader:
        grader.stdin.write(json.dumps([kind, [], [ENDLESS]]).encode())
        grader.stdin.close()
        await_start(temp)
        grader.send_signal(stop)
    assert_nothing_left(temp)


@pytest.mark.parametrize("kind", ["confined", "spawned"])
def test_closing_from_another_thread(open_sandbox, temp, kind):
    box = open_sandbox(kind)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(box.run, ENDLESS, AMPLE)
        await_start(temp)
        box.close()
        with pytest.raises(SandboxFault, match="closed"):
            running.result()
    with pytest.raises(SandboxFault, match="closed"):
        box.run("yield 1", AMPLE)
    assert_nothing_left(temp)


def test_closing_while_the_server_imports(open_sandbox, temp, tmp_path_factory, monkeypatch):
    library = tmp_path_factory.mktemp("library")
    (library / "slow.py").write_text("import time; time.sleep(600)")
    monkeypatch.syspath_prepend(library)
    open_sandbox(preload=["slow"]).close()
    assert_nothing_left(temp)


def test_a_dead_server_is_a_fault_and_is_replaced(open_sandbox, temp):
    box = open_sandbox()
    [server] = box.run("yield os.getppid()", AMPLE).messages
    with ThreadPoolExecutor() as pool:
        running = pool.submit(box.run, ENDLESS, AMPLE)
        await_start(temp)
        os.kill(server, signal.SIGKILL)
        with pytest.raises(SandboxFault):
            running.result()
    assert_nothing_left(temp)
    [server] = box.run("yield os.getppid()", AMPLE).messages
    os.kill(server, signal.SIGKILL)  # this time between runs, which costs no run
    os.waitid(os.P_PID, server, os.WEXITED | os.WNOWAIT)
    assert box.run("yield 1", AMPLE).messages == [1]
