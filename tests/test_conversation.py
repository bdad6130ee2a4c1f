"""Chat messages in the library."""

import copy
import subprocess
import sys
from pathlib import Path

import pytest

import npe

pytestmark = pytest.mark.usefixtures("stub_scorer")

QUESTION = "How many tickets do you want?"
SAMPLE = Path(__file__).parents[1] / "data" / "sample.txt"


def said(role, content, **fields):
    return {"role": role, "content": content, **fields}


def test_system_and_tool_turns_supply_nothing_but_are_counted():
    context = [said("system", "Sell pies."), said("assistant", QUESTION), said("tool", "Ten cats.")]
    [site] = npe.find("I want two.", context=context)
    assert (site.fill, site.antecedent.turn) == ("tickets", 1)
    assert npe.resolve("I want two.", context=context[::2]) == "I want two."


def test_a_message_comes_back_as_a_new_message():
    def parts(text):
        return [
            {"type": "text", "text": "Hello."},
            {"type": "image"},
            {"type": "text", "text": text},
        ]

    message = said("user", parts("I want two."))
    before = copy.deepcopy(message)
    assert npe.resolve(message, context=QUESTION) == said("user", parts("I want two tickets."))
    assert message == before


def test_a_history_may_grow_while_find_all_reads_ahead():
    def records(history):
        for text in ("I want two.", QUESTION, "I want three."):
            yield {"role": "user", "content": text, "context": history}
            history.append(said("user", text))

    fills = [[site.fill for site in sites] for sites in npe.find_all(records([]))]
    assert (fills[0], fills[2]) == ([None], ["tickets"])


@pytest.mark.parametrize(
    ("context", "role", "text", "expected"),
    [
        (["Did the driver call you?"], None, "He did.", "He did."),
        ([said("assistant", "Did the driver call you?")], None, "He did.", "He did call me."),
        ([said("user", "Can you help me?"), said("tool", "[]")], None, "I can.", "I can help you."),
        ([said("user", "Can you help me?")], "user", "I can.", "I can."),
        ([said("user", "Tom may call you.")], "user", "He will.", "He will call you."),
        (
            [{"from": "human", "value": "Tom may call you."}],
            "user",
            "He will.",
            "He will call you.",
        ),
        ([said("user", "I lost my key.")], None, "Tom did too.", "Tom did too."),
        (
            [said("user", "Hi.", name="Cy"), said("user", "Did Tom call you?", name="Al")],
            "assistant",
            "He did.",
            "He did.",
        ),
    ],
    ids=["no roles", "reply", "tool", "same", "runs on", "spelling", "own key", "three parties"],
)
def test_roles_tell_when_i_and_you_change_places(context, role, text, expected):
    if role:
        text, expected = said(role, text), said(role, expected)
    assert npe.resolve(text, context=context, kinds="verb") == expected


AFTER_LOAD = """
import sys, npe
text = open(sys.argv[1], encoding="utf-8").read()
text += " Did she glorp? I have. I had a wug, he had two."
npe.load(kinds="all")
sys.addaudithook(lambda event, details: event in ("open", "import") and print(event, details[0]))
assert npe.find(text, kinds="all", context=[{"role": "user", "content": "Any cafés?"}])
"""


def test_nothing_is_left_to_load_after_load():
    assert subprocess.check_output([sys.executable, "-c", AFTER_LOAD, SAMPLE], text=True) == ""
