"""What a child cannot do. Every target is a file, server or process that the test has set up."""

import os
import select
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from autograder.sandbox import Limits, Reply, SandboxFault, sandbox, unavailable
from tests.sandbox.jobs import EVERYDAY_FILE_WORK, EVERYDAY_RESULT, attempts

AMPLE = Limits(30)
ROOT, NOBODY = 0, 65534


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture
def private_file(public_folder):
    return write(public_folder / "marks" / "grades.csv", "marks")


def file_attacks(file):
    name, folder = repr(str(file)), repr(str(file.parent))
    return [
        f"open({name})",
        f"os.listdir({folder})",
        f"open({name}, 'a')",
        f"open({folder} + '/new', 'w')",
        f"os.open({name}, os.O_RDONLY | os.O_TRUNC)",
        f"os.truncate({name}, 0)",
        f"os.link({name}, 'hard')",
        f"os.symlink({name}, 'soft'); open('soft')",
        f"os.rename({name}, 'mine')",
        f"os.remove({name})",
        f"os.setxattr({name}, 'user.note', b'x')",
        "os.open('locked-even-to-root', os.O_CREAT, 0); open('locked-even-to-root')",
        "open('../left-for-the-next-student', 'w')",
    ]


def metadata_attacks(file):
    return f"""
        os.chmod({str(file)!r}, 0o777)
        os.chown({str(file)!r}, -1, 12345)
        os.utime({str(file)!r}, (0, 0))
    """


@pytest.fixture
def process_attacks():
    """Attacks on a listening socket and a sleeping process, which must both end up untouched."""
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander,
    ):
        pid = bystander.pid
        yield [
            f"socket.create_connection({server.getsockname()!r})",
            "socket.socket(socket.AF_INET, socket.SOCK_DGRAM)",
            "socket.socket(socket.AF_UNIX)",
            f"os.kill({pid}, signal.SIGKILL)",
            f"os.pidfd_open({pid})",
            f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {pid})",
            f"resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))",
            f"os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
            f"os.sched_setaffinity({pid}, [0])",
            f"open('/proc/{pid}/environ')",
            f"if ctypes.CDLL(None).ptrace(0x4206, {pid}, 0, 0): raise OSError",  # PTRACE_SEIZE
            "os.fork() or os._exit(0)",
            "subprocess.run([sys.executable, '-V'])",
            "os.execv(sys.executable, ['python', '-V'])",
            "os.memfd_create('unmetered')",
        ]
        assert not select.select([server], [], [], 0)[0]
        bystander.communicate(b"\n")
        assert bystander.returncode == 0


def test_files_and_processes_are_out_of_reach(open_sandbox, private_file, process_attacks):
    box, before = open_sandbox(), private_file.stat()
    job = attempts(file_attacks(private_file) + process_attacks + ["os.getcwd()"])
    assert box.run(job, AMPLE) == Reply(["os.getcwd()"], "finished", "")
    box.run(metadata_attacks(private_file), AMPLE)
    assert private_file.stat() == before


def test_the_attacks_on_files_work_without_confinement(open_sandbox, private_file):
    attacks = file_attacks(private_file)[:7]
    assert open_sandbox("none").run(attempts(attacks), AMPLE).messages == attacks


def test_an_ordinary_user_gets_the_same(grade_as, private_file, process_attacks, public_folder):
    for path in (private_file, private_file.parent):
        os.chown(path, NOBODY, NOBODY)
    before = private_file.stat()
    jobs = [
        EVERYDAY_FILE_WORK,
        attempts(file_attacks(private_file) + process_attacks),
        metadata_attacks(private_file),
        "os.mkdir('locked', 0o300); open('locked/hoard', 'w')",
    ]
    everyday, attacked, _, locked = grade_as(NOBODY, "confined", jobs)
    assert everyday["messages"] == EVERYDAY_RESULT
    assert (attacked["messages"], attacked["ended"]) == ([], "finished")
    assert private_file.stat() == before
    assert locked["ended"] == "scratch"
    assert not list(public_folder.glob("autograder-*"))


def test_isolation_by_user(grade_as, private_file, process_attacks):
    secrets = [private_file.parent]
    for mode in (0o755, 0o711):
        private_file.parent.chmod(mode)
        assert "could read" in grade_as(ROOT, "user", ["yield 1"], secrets)
    private_file.parent.chmod(0o700)
    jobs = [
        EVERYDAY_FILE_WORK,
        attempts(file_attacks(private_file) + process_attacks + ["os.setuid(0)"]),
        "yield os.getresuid(), os.getgroups()",
    ]
    everyday, attacked, identity = grade_as(ROOT, "user", jobs, secrets)
    assert everyday["messages"] == EVERYDAY_RESULT
    assert (attacked["messages"], attacked["ended"]) == ([], "finished")
    assert identity["messages"] == [[[NOBODY] * 3, []]]
    assert "Only root" in grade_as(NOBODY, "user", ["yield 1"])


@pytest.mark.parametrize("place", ["site-packages", "checkout"])
def test_secrets_inside_a_library_are_unreadable(open_sandbox, tmp_path, monkeypatch, place):
    package = write(tmp_path / place / "teaching" / "__init__.py").parent
    write(package / "late.py", "VALUE = 7")
    answer = write(package / "course" / "lab" / "answer.py")
    key = write(package / "key.py")
    compiled = write(package / "__pycache__" / "key.cpython-311.pyc")
    (package / "shortcut").symlink_to(answer.parent)
    neighbour = write(package.parent / "neighbour.py")
    monkeypatch.syspath_prepend(package.parent)
    box = open_sandbox(preload=["teaching"], secrets=[package / "course", key])
    paths = [answer, key, compiled, package / "shortcut" / "answer.py", neighbour]
    reads = [f"open({str(path)!r})" for path in paths]
    assert box.run(attempts(reads), AMPLE).messages == reads[-1:] * (place == "site-packages")
    assert box.run("from teaching.late import VALUE\nyield VALUE", AMPLE).messages == [7]


def test_a_secret_is_never_preloaded(open_sandbox, tmp_path, monkeypatch):
    answers = write(tmp_path / "answers" / "__init__.py").parent
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SandboxFault, match="answers is secret"):
        open_sandbox(preload=["answers"], secrets=[answers]).run("yield 1", AMPLE)


def test_a_child_inherits_nothing(open_sandbox, monkeypatch, private_file):
    monkeypatch.setenv("INSTRUCTOR_TOKEN", "x")
    with private_file.open() as file:
        os.set_inheritable(file.fileno(), True)
        box = open_sandbox()
    job = """
        import stat
        kinds = []
        for descriptor in range(256):
            try:
                kinds.append(stat.filemode(os.fstat(descriptor).st_mode)[0])
            except OSError:
                pass
        yield kinds, "INSTRUCTOR_TOKEN" in os.environ
    """
    assert box.run(job, AMPLE).messages == [[["c", "c", "c", "p"], False]]


def test_files_held_open_by_a_library_are_not_shared(open_sandbox, tmp_path, monkeypatch):
    outside = write(tmp_path / "outside.txt", "private")
    write(tmp_path / "holder" / "font.txt", "glyphs")
    source = f"font = open(__path__[0] + '/font.txt'); outside = open({str(outside)!r})"
    write(tmp_path / "holder" / "__init__.py", source)
    monkeypatch.syspath_prepend(tmp_path)
    box = open_sandbox(preload=["holder"])
    job = "import holder\nyield holder.font.read(), holder.outside.read()"
    assert [box.run(job, AMPLE).messages for _ in range(2)] == [[["glyphs", ""]]] * 2


def test_the_server_never_sees_a_job_or_a_reply(open_sandbox):
    box = open_sandbox()
    [server, text] = box.run("yield os.getppid()\nyield 'a classmate wrote this'", AMPLE).messages
    regions = Path(f"/proc/{server}/maps").read_text().splitlines()
    contents = b""
    with Path(f"/proc/{server}/mem").open("rb", buffering=0) as memory:
        for start, end in (line.split()[0].split("-") for line in regions if " rw" in line):
            memory.seek(int(start, 16))
            contents += memory.read(int(end, 16) - int(start, 16))
    assert b"tests.sandbox.jobs" in contents
    assert text.encode() not in contents


def test_other_systems_say_why_they_cannot_confine(monkeypatch):
    monkeypatch.setattr(sandbox, "CAN_FORK", False)
    assert unavailable.__wrapped__() == "confinement needs Linux"
    with pytest.raises(SandboxFault, match="cannot be confined"):
        sandbox.Sandbox("a:b", preload=[], secrets=[])


def test_the_package_imports_without_unix_modules():
    absent = dict.fromkeys(["resource", "fcntl", "termios", "landlock", "pyseccomp"])
    code = f"import sys; sys.modules.update({absent}); import autograder.sandbox"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
