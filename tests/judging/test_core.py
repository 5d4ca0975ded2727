"""The judging core on its own: hard-coding, odd values, hidden cases and repeatability."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.judging.judge import judge
from autograder.judging.key import AssignmentKey
from autograder.running.observe import observe
from autograder.running.outcome import ROWS, TYPE, failed
from mlelab.course import SHIPPED, Course

COURSE = Course(SHIPPED)
KEYS = {key.name: key for name in COURSE.names for key in COURSE.key(name).items}


def returned(value):
    return failed("") | {"failure": None, "value": value}


@pytest.mark.parametrize("name", KEYS)
def test_a_table_of_the_public_answers_earns_nothing(name):
    key = KEYS[name]
    public = [case.accepted[0] for case in key.public().cases]
    assert judge(key.public(), public).status == "passed"
    for guess in public:
        verdict = judge(key, public + [guess] * (len(key.cases) - len(public)))
        assert verdict.status != "passed"
        assert verdict.hidden
        assert verdict.call not in verdict.feedback(reveal_hidden=False)
    assert judge(key, [public[0]] * len(key.cases)).share == 0


VALUES = st.recursive(
    st.none() | st.floats() | st.sampled_from(["a", "b", "shape", ""]),
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(st.sampled_from(["x", "y", "mle", "lwr", "upr", ROWS, TYPE]), inner)
    ),
    max_leaves=20,
)
TABLES = st.integers(1, 5).flatmap(
    lambda width: st.lists(st.lists(st.floats(), min_size=width, max_size=width), max_size=7)
)


@settings(derandomize=True, database=None, max_examples=120, deadline=None)
@given(VALUES | TABLES)
def test_any_value_gets_a_verdict_with_advice_and_no_marks(value):
    for key in KEYS.values():
        verdict = judge(key, [returned(value)] * len(key.cases))
        assert verdict.share == 0
        assert verdict.advice


def test_keys_survive_storage():
    key = COURSE.key("lab")
    assert AssignmentKey.loads(key.dumps()).dumps() == key.dumps()


def test_unseeded_simulations_repeat_and_leave_the_students_generators_alone():
    def draws(p):
        return np.random.default_rng().random(), np.random.default_rng().random(), np.random.rand()

    trial = KEYS["NLL_frogOccupancy"].trial
    first, second = (next(observe(draws, trial))["value"] for _ in range(2))
    assert first == second
    assert len({*first, *draws(0)}) == 6
