"""Whatever a child sends, the item gets a verdict that can be stored and shown."""

import copy
import math

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.batch.feedback import page
from autograder.batch.findings import Findings
from autograder.batch.records import Student, record
from autograder.batch.replies import outcomes_in
from autograder.batch.sandboxes import Sandboxes
from autograder.judging.judge import judge
from autograder.sandbox import Limits, Reply, SandboxFault
from mlelab.course import Course
from tests.making import ROOT

GOOD = {"value": 1.0, "panels": [], "printed": False, "failure": None, "uses": []}
MARK = {"line": True, "dots": False, "fill": False, "colour": "", "x": [1.0], "y": [1.0]}
NAMES = st.sampled_from(["__rows__", "__type__", "x", "y", "mean", "lwr", "upr", "mle", "a", ""])
NUMBERS = st.floats() | st.sampled_from([1e308, -1e308, 5e-324, 0.0])
JSON = st.recursive(
    NUMBERS | NAMES | st.none() | st.integers(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner, max_size=4),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def key():
    return Course(ROOT).key("lab")


def drawing(**changes):
    return GOOD | {"panels": [{"xlabel": "", "ylabel": "", "marks": [MARK | changes]}]}


@pytest.mark.parametrize(
    "messages",
    [
        [],
        [GOOD],
        [GOOD] * 3,
        [GOOD, "passed"],
        [GOOD, GOOD | {"value": [10**400]}],
        [GOOD, GOOD | {"failure": {"kind": 1}}],
        [GOOD, drawing(x=[1.0, 2.0])],
        [GOOD, drawing(y=[math.nan])],
    ],
)
def test_a_malformed_reply_is_a_failure(messages):
    [outcome] = outcomes_in(Reply(messages, "finished", ""), cases=2)
    assert outcome["failure"]["kind"] == "unusable result"


def test_an_early_end_keeps_the_cases_before_it():
    first, second = outcomes_in(Reply([GOOD], "cpu", "used too much"), cases=3)
    assert (first, second["failure"]["message"]) == (GOOD, "the code used too much")


def spoil(value, data):
    """Replace one thing, at any depth."""
    if not (value and isinstance(value, list | dict)) or data.draw(st.integers(0, 4)) == 4:
        return data.draw(NUMBERS | JSON)
    place = data.draw(st.sampled_from(range(len(value)) if type(value) is list else list(value)))
    spoilt = copy.copy(value)
    spoilt[place] = spoil(value[place], data)
    return spoilt


@settings(max_examples=250, derandomize=True, database=None, deadline=None)
@given(data=st.data())
def test_no_reply_is_a_fault_of_the_grader(key, data):
    item = key.items[data.draw(st.integers(0, len(key.items) - 1))]
    messages = [case.accepted[0] for case in item.cases]
    part = data.draw(st.sampled_from(["value", "value", "panels", "failure", "uses"]))
    messages[0] = messages[0] | {part: spoil(messages[0][part], data)}
    verdict = judge(item, outcomes_in(Reply(messages, "finished", ""), len(messages)))
    stored = msgspec.json.encode(Findings(own={item.name: verdict}))
    findings = msgspec.json.decode(stored, type=Findings)
    result = record(Student("a", "a"), findings, key)
    assert 0 <= result["items"][item.name]["score"] <= item.points
    assert item.function in page(result, findings, key)


def test_a_server_that_cannot_start_is_not_tried_for_ever(tmp_path, monkeypatch):
    starts = tmp_path / "starts"
    (tmp_path / "broken.py").write_text(f"open({str(starts)!r}, 'a').write('.')\n1 / 0")
    monkeypatch.syspath_prepend(tmp_path)
    with Sandboxes("none", ["broken"], []) as sandboxes:
        for _ in range(5):
            with pytest.raises(SandboxFault):
                sandboxes.run({}, Limits(1), {})
    assert starts.read_text() == ".."
