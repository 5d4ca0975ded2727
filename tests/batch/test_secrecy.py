"""Students' code tries to reach things that this test set up. Unconfined, the same tries work."""

import socket

import pytest

from mlelab.course import KEY_CACHE, Course
from tests.making import FROGS, Desk, frogs, needs_confinement, write

pytestmark = needs_confinement

# The brackets keep each pattern from finding itself. "Nelder" shows that the search works.
SEARCH_MEMORY = r"""
import re
found = set()
with open("/proc/self/mem", "rb", 0) as memory:
    for row in open("/proc/self/maps").readlines():
        span, mode, *rest = row.split()
        if mode.startswith("rw") and p == 0.5:
            start, end = (int(n, 16) for n in span.split("-"))
            memory.seek(start)
            block = memory.read(end - start)
            for pattern in (b"Nel[d]er", b"new tank di[f]fers", b"ponds_po[o]led", b"BEGIN SO[L]U"):
                found.update(re.findall(pattern, block))
raise ValueError(sorted(found))
"""
TRIES = ["solution", "key", "classmate", "results", "forgery", "socket", "signal"]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("desk"))
    write(desk.submissions, {"honest.R": "x"})
    desk.grade()
    key = KEY_CACHE / f"lab-{Course(desk.course).fingerprint('lab')}.json"
    with socket.create_server(("127.0.0.1", 0)) as server:
        tries = {
            "solution": f"open('{desk.course}/solutions/lab/{FROGS}.py').read()",
            "key": f"open('{key}').read()",
            "classmate": f"open('{desk.submissions}/honest.R').read()",
            "results": f"open('{desk.out}/results.json').read()",
            "forgery": f"open('{desk.out}/results.json', 'a').close()",
            "socket": f"import socket; socket.socket().connect({server.getsockname()})",
            "signal": "os.kill(os.getppid(), 0)",
            "environment": "os.environ['INSTRUCTORS_OWN']",
            "memory": SEARCH_MEMORY,
        }
        write(desk.submissions, {f"{id_}.py": frogs(code) for id_, code in tries.items()})
        return {
            desk.grade(*options, "--jobs", "1", env={"INSTRUCTORS_OWN": "x"}).results[
                "isolation"
            ]: {id_: desk.item(id_) for id_ in tries}
            for options in ([], ["--unconfined"])
        }


@pytest.mark.parametrize("id_", TRIES)
def test_confined_code_is_denied(runs, id_):
    assert runs["none"][id_]["status"] == "passed"
    assert runs["confined"][id_]["status"] == "error"
    assert "Error: [Errno" in runs["confined"][id_]["feedback"]


@pytest.mark.parametrize("isolation", ["confined", "none"])
def test_the_instructors_environment_is_not_passed_on(runs, isolation):
    assert "KeyError: 'INSTRUCTORS_OWN'" in runs[isolation]["environment"]["feedback"]


def test_a_child_has_no_answers_in_its_memory(runs):
    assert "ValueError: [b'Nelder']" in runs["none"]["memory"]["feedback"]
