from collections.abc import Sequence
from types import SimpleNamespace

import pytest

from npe import NpeError
from npe.text.turns import MAX_TURNS, latest_turns, other_party


def said(role, content="Hi."):
    return {"role": role, "content": content}


def test_only_what_the_parties_say_counts_and_it_keeps_its_position():
    context = [
        said("system"),
        {"from": "human", "value": "One."},
        said("assistant", None),
        {"role": "assistant", "tool_calls": []},
        said("tool"),
        {"type": "function_call_output", "call_id": "c1", "output": "7"},
        SimpleNamespace(role="assistant", content="Two."),
        said("user", [{"type": "text", "text": "A."}, {"type": "tool_result"}, "B."]),
        "Three.",
        {"speaker": "SYSTEM", "text": "Four."},
    ]
    assert latest_turns(context) == (
        *((1, "One.", "human"), (6, "Two.", "assistant"), (7, "A.\n\nB.", "user")),
        *((8, "Three.", None), (9, "Four.", "SYSTEM")),
    )


@pytest.mark.parametrize("message", [said("user", 7), {"role": "user", "body": "Hi."}, {}])
def test_a_message_without_its_text_is_refused(message):
    with pytest.raises(NpeError, match="content"):
        latest_turns([message])


def test_only_the_end_of_a_long_conversation_is_read():
    class Endless(Sequence):
        def __len__(self):
            return 10**12

        def __getitem__(self, position):
            return said("user")

    assert len(latest_turns(Endless())) == MAX_TURNS


@pytest.mark.parametrize(
    ("roles", "party"),
    [
        (["human", "gpt"], "user"),
        (["assistant", "user", "user", "tool"], "assistant"),
        (["user"], "not user"),
        ([None], None),
    ],
)
def test_who_speaks_next(roles, party):
    assert other_party(latest_turns(list(map(said, roles)))) == party
