"""Whatever a child writes to its pipe, the grader gets plain, bounded data."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.sandbox import Limits
from autograder.sandbox.wire import Receiver

seeded = settings(derandomize=True, database=None, max_examples=50, deadline=None)


def receive(data, step=2**16):
    receiver = Receiver(Limits(1, reply_mb=1))
    data = b"ready\n" + data
    for start in range(0, len(data), step):
        if not receiver.ending:
            receiver.feed(data[start : start + step])
    return receiver.reply(receiver.ending or ("exited", "said no more"))


@pytest.mark.parametrize(
    "line",
    [
        b"not json",
        b"\xff\xfe",
        b"",
        b"9" * 5000,
        b"[" * 101 + b"]" * 101,
        b'{"a":' * 101 + b"1" + b"}" * 101,
        b"[" * 100_000,
        b'"' + b"x" * 2**20 + b'"',
        b'!["passed",""]',
        b"![[],{}]",
        b"!7",
    ],
    ids=lambda line: repr(line[:12]),
)
def test_a_bad_line_ends_the_reply(line):
    reply = receive(b"1\n" + line + b"\n2\n")
    assert (reply.messages, reply.ended) == ([1], "reply")


def test_wide_messages_are_not_mistaken_for_deep_ones():
    table = [[n, [n]] for n in range(500)]
    assert receive(json.dumps(table).encode() + b"\n").messages == [table]


def test_text_can_always_be_saved():
    assert receive(b'"\\ud800 \\ud83d\\udc38"\n').messages == ["? \N{FROG FACE}"]


@seeded
@given(st.lists(st.text() | st.lists(st.integers())), st.integers(1, 20))
def test_messages_arrive_however_the_bytes_are_split(messages, step):
    data = "".join(json.dumps(message) + "\n" for message in messages) + '!["finished",""]\n3\n'
    reply = receive(data.encode(), step)
    assert (reply.messages, reply.ended) == (messages, "finished")


@seeded
@given(st.binary())
def test_no_bytes_raise(data):
    assert receive(data).ended in ("reply", "exited")
