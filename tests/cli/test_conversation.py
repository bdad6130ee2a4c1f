import csv
import io
import json

import pytest

pytestmark = pytest.mark.usefixtures("stub_scorer")

ASK, TWO, FILLED = "How many tickets do you want?", "I want two.", "I want two tickets."
CHAT = (
    f'{{"price": 1.10, "messages": [{{"role": "assistant", "content": "{ASK}"}},'
    ' {"role": "tool", "content": "Ten cats. I want two."}, {"role": "user", "content": "%s"}]}\n'
)


def test_resolve_gives_the_conversation_back(npe):
    assert npe("resolve a.jsonl", {"a.jsonl": CHAT % TWO}) == (0, CHAT % FILLED, [])


def test_tag_names_the_speaker_and_the_turns(npe):
    out = npe("tag a.jsonl --format jsonl", {"a.jsonl": CHAT % TWO}).out
    [site] = json.loads(out.splitlines()[1])["sites"]
    assert (site["speaker"], site["unit"], site["antecedent"]["turn"]) == ("user", "2", 0)
    assert '"meta": {"price": 1.10}' in out
    row = list(csv.DictReader(io.StringIO(npe("tag a.jsonl --format csv").out)))[-1]
    assert (row["id"], row["speaker"], row["price"]) == ("1:2", "user", "1.10")


@pytest.mark.parametrize(
    ("name", "template", "is_in_reach"),
    [
        ("a.jsonl", '{"text": "%s"}\n{"text": "%s"}', True),
        ("a.jsonl", '{"text": "%s"}\n\n{"text": "%s"}', False),
        ("a.jsonl", '{"text": "%s"}\n{"text": "%s", "context": []}', False),
        (
            "a.jsonl",
            '{"role": "assistant", "content": "%s"}\n{"role": "user", "content": "%s"}',
            True,
        ),
        ("a.json", '[\n{"text": "%s"},\n{"text": "%s"}\n]', True),
        ("a.csv", "Speaker,text\nSYSTEM,%s\nUSER,%s\n", True),
        ("a.csv", "who,text\nA,%s\n,\nB,%s\n", False),
        ("a.tsv", "Dialogue ID\ttext\n1\t%s\n1\t%s\n", True),
        ("a.tsv", "Dialogue ID\ttext\n1\t%s\n2\t%s\n", False),
    ],
)
def test_context_lines_on_rows(npe, name, template, is_in_reach):
    out = npe(f"resolve {name} --context-lines 1", {name: template % (ASK, TWO)}).out
    assert out == template % (ASK, FILLED if is_in_reach else TWO)


def test_a_column_of_speakers_tells_when_i_and_you_change_places(npe):
    table = "speaker,text\nAl,Did the driver call you?\nBo,He did.\n"
    out = npe("resolve a.csv --context-lines 1 --kinds all", {"a.csv": table}).out
    assert out.endswith("He did call me.\n")


def test_an_array_on_standard_input_is_not_taken_for_prose(npe):
    _, _, [error] = npe("resolve", stdin=f"[\n{CHAT % TWO}]")
    assert "--input-format jsonl" in error
