import json
from pathlib import Path

import pytest

from eval import corpora
from eval.corpora import jsonl
from eval.corpora.inline import parse
from eval.corpora.sources import SOURCES
from eval.files import DataError, read_records

LABELS = Path(__file__).parents[3] / "data" / "labels"
TOKEN = "1\tword\n\n"
TREEBANK = TOKEN.join(
    [
        "# newdoc id = talk\n# speaker = Ana\n# text = I have pies.\n",
        "# text = Good pies.\n",
        "# speaker = Ben\n# text = I want two.\n",
        "# speaker = Ben\n# text = Please.\n# newpar\n",
        "# newdoc id = other\n# text = Hello.\n",
        "",
    ]
)
TALK = parse("I have pies. Good {pies}. // I want [two:cardinal =pies]. // Please.", "talk", "gum")


@pytest.fixture
def labels(tmp_path):
    jsonl.write_labels([TALK], tmp_path / "labels.jsonl")
    return tmp_path / "labels.jsonl"


def publish(path, text):
    path.parent.mkdir(parents=True)
    path.write_text(text)


@pytest.mark.parametrize("name", ["UD_English-GUM/en_gum-ud-dev.conllu", "gum/dep/GUM_talk.conllu"])
def test_labels_lose_their_text_and_get_it_back(tmp_path, labels, name):
    publish(tmp_path / name, TREEBANK)
    assert "Please" not in labels.read_text()
    assert corpora.read(labels, tmp_path) == [TALK]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("en_gum.conllu", TREEBANK.replace("Good", "Fine"), "not the one that was labelled"),
        ("en_gum.conllu", TREEBANK.replace("talk", "chat"), "has no document talk"),
        ("en_ewt.conllu", TREEBANK, "need the text of gum.*--corpora"),
    ],
    ids=["changed", "incomplete", "absent"],
)
def test_a_wrong_copy_of_a_corpus_is_refused(tmp_path, labels, name, text, message):
    publish(tmp_path / "corpus" / name, text)
    with pytest.raises(DataError, match=message):
        corpora.read(labels, tmp_path)


def test_without_kinds_a_file_labels_those_that_occur_in_it(tmp_path):
    site = {"kind": "verb", "start": 2, "end": 5, "category": "modal", "exophoric": "other"}
    records = [
        {"id": 1, "text": "I can.", "sites": [site]},
        {"id": 2, "text": "a\u2028b", "sites": []},
    ]
    path = tmp_path / "gold.jsonl"
    path.write_text("\n".join(json.dumps(r, ensure_ascii=False) for r in records), "utf-8")
    assert [(d.id, d.source, d.kinds) for d in corpora.read(path)] == [
        ("1", "gold", ("verb",)),
        ("2", "gold", ("verb",)),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no labelled text"),
        (b"\xff\xfe\x00", "can't decode"),
        (b"{oops", ":1: Expecting"),
        (b'{"id": 1, "text": "a"}', ":1: 'sites' is missing"),
        (b'{"id": 1, "text": null, "sites": []}', "not a string"),
        (b'{"id": 1, "text": "a", "sites": [{"start": 0, "end": 2, "category": "x"}]}', "0-2"),
    ],
)
def test_faults_are_named(tmp_path, content, message):
    (tmp_path / "gold.jsonl").write_bytes(content)
    with pytest.raises(DataError, match=message):
        corpora.read(tmp_path / "gold.jsonl")


@pytest.mark.parametrize("path", sorted(LABELS.glob("*.jsonl")), ids=lambda path: path.name)
def test_shipped_labels_hold_no_text_and_name_known_sources(path):
    records = [record for _, record in read_records(path)]
    assert not any("text" in record for record in records)
    assert {record["source"] for record in records} <= set(SOURCES)
