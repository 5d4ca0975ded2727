"""Jobs, replies and limits, in each way of running them."""

import math
import sys
from pathlib import Path

import pytest

from autograder.sandbox import Limits, Reply, SandboxFault
from tests.sandbox.jobs import EVERYDAY_FILE_WORK, EVERYDAY_RESULT

AMPLE = Limits(30)
every_kind = pytest.mark.parametrize("kind", ["confined", "none", "spawned"])


@every_kind
def test_everyday_work_succeeds_and_leaves_nothing(open_sandbox, kind):
    box = open_sandbox(kind)
    reply = box.run(EVERYDAY_FILE_WORK, AMPLE, {"in/a.txt": b"a"})
    assert reply == Reply(EVERYDAY_RESULT, "finished", "")
    noisy = """
        for _ in range(100):
            print("é" * 500_000)
            print("é" * 500_000, file=sys.stderr)
        yield os.listdir(), sys.stdin.read(), float("-inf"), "é", float("nan"), os.getcwd()
    """
    [[*plain, nan, scratch]] = box.run(noisy, AMPLE).messages
    assert plain == [[], "", -math.inf, "é"]
    assert math.isnan(nan)
    assert not Path(scratch).exists()


@pytest.mark.parametrize("kind", ["confined", "spawned"])
@pytest.mark.parametrize(
    ("code", "seconds", "ended"),
    [
        ("while True: pass", 0.1, {"cpu", "wall"}),
        ("time.sleep(600)", 0.1, {"wall"}),
        ("os._exit(0)", 30, {"exited"}),
        ("sys.exit(3)", 30, {"exited"}),
        ("os.abort()", 30, {"crashed"}),
        ("1 / 0", 30, {"crashed"}),
        ("yield 'x' * 2**21", 30, {"reply"}),
        ("yield {1, 2}", 30, {"reply"}),
        ("open('big', 'wb').write(bytes(3 * 2**20))", 30, {"scratch"}),
        ("for n in range(4): open(str(n), 'wb').write(bytes(2**19))", 30, {"scratch"}),
        ("for n in range(1100): open(str(n), 'w').close()", 30, {"scratch"}),
    ],
)
def test_earlier_messages_survive_a_bad_end(open_sandbox, kind, code, seconds, ended):
    reply = open_sandbox(kind).run(f"yield 1\n{code}", Limits(seconds, scratch_mb=1, reply_mb=1))
    assert reply.messages == [1]
    assert reply.ended in ended
    assert reply.detail


def test_limits_that_need_linux(open_sandbox):
    box = open_sandbox()
    limits = Limits(30, memory_mb=100, scratch_mb=1)
    assert box.run("yield len(bytearray(80 * 2**20))", limits).ended == "finished"
    assert box.run("yield len(bytearray(120 * 2**20))", limits).ended == "memory"
    assert box.run("10**10**9", Limits(0.1)).ended == "cpu"
    assert box.run("os.kill(os.getpid(), 19)", Limits(0.1)).ended == "wall"  # SIGSTOP
    nameless = """
        import tempfile
        files = [tempfile.TemporaryFile() for _ in range(4)]
        for file in files:
            file.write(bytes(2**19))
        time.sleep(600)
    """
    assert box.run(nameless, limits).ended == "scratch"
    threads = """
        import threading
        for _ in range(70):
            threading.Thread(target=time.sleep, args=[600]).start()
        time.sleep(600)
    """
    assert box.run(threads, AMPLE).detail == "started more than 64 threads"
    nested = "yield os.getcwd()\nfor _ in range(1200): os.mkdir('deeper'); os.chdir('deeper')"
    reply = box.run(nested, limits)
    assert reply.ended == "scratch"
    assert not Path(reply.messages[0]).exists()
    assert box.run("yield 1", limits) == Reply([1], "finished", "")


def test_given_files_are_not_charged_and_stay_in_scratch(open_sandbox):
    box = open_sandbox("none")
    reply = box.run("yield os.path.getsize('a')", Limits(30, scratch_mb=1), {"a": bytes(2**21)})
    assert reply == Reply([2**21], "finished", "")
    with pytest.raises(SandboxFault, match="leads out"):
        box.run("yield 1", AMPLE, {"../a": b""})


@every_kind
def test_a_failed_import_is_the_graders_fault(open_sandbox, kind):
    with pytest.raises(SandboxFault, match="No module named 'absent_library'"):
        open_sandbox(kind, preload=["absent_library"]).run("yield 1", AMPLE)


def test_the_scientific_stack_works_confined(open_sandbox):
    box = open_sandbox(preload=["numpy", "scipy.stats", "pandas", "matplotlib.pyplot"])
    job = """
        import matplotlib.pyplot as plt, numpy as np, pandas as pd
        import scipy.signal, sqlite3, statistics  # not loaded by the server
        plt.plot([1, 2])
        plt.title(r"$\\alpha$", family="serif")
        plt.show()
        for suffix in ("png", "pdf", "svg"):
            plt.savefig("plot." + suffix)
        pd.DataFrame(np.linalg.inv(2 * np.eye(200))).to_csv("table.csv")
        yield pd.read_csv("table.csv")["0"].sum(), open("plot.pdf", "rb").read(4).decode()
    """
    assert box.run(job, AMPLE) == Reply([[0.5, "%PDF"]], "finished", "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux scheduling")
def test_a_starved_child_is_not_failed(open_sandbox):
    # At low priority beside a busy process, it takes over twice its limit by the clock.
    starved = """
        import subprocess
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        subprocess.Popen(["timeout", "1", "sh", "-c", "while :; do :; done"])
        os.nice(10)
        end = time.monotonic() + 0.9
        while time.monotonic() < end:
            pass
    """
    assert open_sandbox("none").run(starved, Limits(0.4)).ended == "finished"
