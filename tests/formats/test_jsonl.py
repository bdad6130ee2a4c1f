"""Arrays, conversations and numbers. test_reading.py has what JSONL shares with other formats."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npe import Edit, NpeError, Site
from npe.formats import jsonl
from npe.formats.document import Record
from npe.formats.jsonl import arrays, spelling
from npe.formats.options import ReadOptions

AWKWARD = st.text('ab ,:[]{}"\\\né😊', min_size=1, max_size=8)
CALL = {"role": "assistant", "content": None, "tool_calls": [{"id": "c1"}]}
CHAT = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": [{"type": "image_url"}, {"type": "text", "text": "Hi."}]},
    CALL,
    {"role": "tool", "content": "[]"},
    {"role": "assistant", "content": "Hello."},
]


def read(text, block=10**6, **options):
    blocks = [text[:40], *(text[i : i + block] for i in range(40, len(text), block))]
    return list(jsonl.read("t", blocks, ReadOptions(**options)))


def documents(parts):
    return [part.document for part in parts if isinstance(part, Record)]


def faults(parts):
    return [part.fault for part in parts if not isinstance(part, Record) and part.fault]


def with_each_a_doubled(parts):
    def sites(text):
        edits = (Edit(i + 1, i + 1, "a") for i, letter in enumerate(text) if letter == "a")
        return [Site("noun", "", 0, 0, "", None, None, None, 1, (), (), edit) for edit in edits]

    return "".join(
        part.rewrite(sites(part.document.text)) if isinstance(part, Record) else part.raw
        for part in parts
    )


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "value",
    [{"messages": CHAT}, [{"messages": CHAT}], CHAT, [CHAT]],
    ids=["object", "array", "bare messages", "array of arrays"],
)
def test_each_spoken_turn_is_a_document_with_the_earlier_ones(value, indent):
    hi, hello = documents(read(json.dumps(value, indent=indent)))
    assert (hi.id, hi.text, hi.request.turns) == ("1:1", "Hi.", ())
    assert hello.request.turns == ((1, "Hi.", "user"),)
    assert hello.labels_at(0) == {"speaker": "assistant", "unit": "4"}


def test_sharegpt_conversations_keep_their_fields_and_stand_apart():
    turns = [{"from": "human", "value": "Hi."}, {"from": "gpt", "value": "Yes?"}]
    chats = [{"id": id, "conversations": turns, "lang": "en", "tools": []} for id in "ab"]
    found = documents(read(json.dumps(chats)))
    assert [(d.id, len(d.request.turns), d.request.speaker) for d in found] == [
        *(("a:0", 0, "human"), ("a:1", 1, "gpt"), ("b:0", 0, "human"), ("b:1", 1, "gpt"))
    ]
    assert found[0].meta == {"lang": "en"}


def test_the_column_may_name_a_list_of_turns():
    _, second = documents(read('{"turns": ["Hi.", "Yes?"]}', column="turns"))
    assert (second.text, second.turn(0)) == ("Yes?", "Hi.")


def test_lines_of_messages_share_no_context_unless_asked():
    lines = "\n".join(json.dumps(message) for message in CHAT)
    found = documents(read(lines))
    assert [document.text for document in found] == ["", "Hi.", "", "", "Hello."]
    assert not any(document.request.turns for document in found)


@given(
    texts=st.lists(AWKWARD, min_size=4, max_size=4),
    indent=st.sampled_from([None, 0, 2]),
    in_ascii=st.booleans(),
    is_array=st.booleans(),
    block=st.integers(1, 60),
)
@settings(derandomize=True, deadline=None, max_examples=150)
def test_only_the_spoken_text_is_edited(texts, indent, in_ascii, is_array, block):
    def saved(system, first, second, reply):
        parts = [{"type": "text", "text": first}, {"type": "audio", "text": "a"}, second]
        messages = [{"role": "system", "content": system}, {"content": parts, "role": "user"}]
        chat = {"a": [12.5, {"messages": "a"}], "messages": [*messages, CALL, reply]}
        value = [chat, {"text": reply}, 12.5] if is_array else chat
        return json.dumps(value, indent=indent, ensure_ascii=in_ascii) + "\n"

    system, *spoken = texts
    expected = saved(system, *(text.replace("a", "aa") for text in spoken))
    assert with_each_a_doubled(read(saved(*texts), block)) == expected


def test_an_item_of_the_wrong_shape_costs_only_itself():
    text = '[\n{"text": "b"},\n7,\n{"messages": [{"role": "user", "content": 7}]},\n{"text": "c"}]'
    parts = read(text)
    assert [(d.id, d.text) for d in documents(parts)] == [(1, "b"), (4, "c")]
    assert [fault.split()[0] for fault in faults(parts)] == ["t:3:", "t:4:"]
    assert with_each_a_doubled(parts) == text


@pytest.mark.parametrize("rest", ['{"text": "cut', '{"text": "b"}', '{"text": "b"} {}]', "]"])
def test_a_broken_array_names_its_line(rest):
    with pytest.raises(NpeError, match="broken JSON on line 2"):
        read('[{"text": "a"},\n' + rest)


def test_the_limit_is_on_an_item_and_not_on_the_array(monkeypatch):
    monkeypatch.setattr(arrays, "MAX_CHARACTERS", 100)
    assert len(documents(read(json.dumps([{"text": "a"}] * 50), block=20))) == 50
    with pytest.raises(NpeError, match="longer than the limit"):
        read(json.dumps([{"text": "a" * 500}]), block=20)


def test_what_could_not_be_written_back_is_refused():
    [fault] = faults(read('{"text": "a", "deep": ' + "[" * 300 + "]" * 300 + "}"))
    assert "nested too deeply" in fault


@pytest.mark.parametrize("digits", ["1.10", "1E5", "1e400", "0.12345678901234567890", "2.5", "7"])
def test_a_number_keeps_its_digits(digits):
    line = f'{{"a": [{digits}, {{"b": {digits}}}], "c": "é", "d": [true, null]}}'
    assert spelling.dumps(spelling.loads(line)) == line
