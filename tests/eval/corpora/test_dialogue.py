import json

import pytest

from eval.corpora.sources import PublicTexts
from eval.files import DataError

TURNS = ["How many seats? ", "Two, please."]
SGD = [{"dialogue_id": "3_00007", "turns": [{"speaker": "USER", "utterance": t} for t in TURNS]}]
TOPICAL = {"t_1": {"config": "A", "content": [{"agent": "agent_1", "message": t} for t in TURNS]}}
SGD_ID, TOPICAL_ID = "sgd:train/dialogues_003:3_00007", "topical:test_freq:t_1"


def publish(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))


@pytest.mark.parametrize(
    ("source", "name", "value", "id"),
    [
        ("sgd", "sgd/train/dialogues_003.json", SGD, SGD_ID),
        ("sgd", "sgd-train.jsonl", {"id": SGD_ID, "turns": TURNS}, SGD_ID),
        ("topical", "topical/conversations/test_freq.json", TOPICAL, TOPICAL_ID),
        ("topical", "topical-train.jsonl", {"id": TOPICAL_ID, "turns": TURNS}, TOPICAL_ID),
    ],
)
def test_published_files_and_extracts_give_the_same_texts(tmp_path, source, name, value, id):
    publish(tmp_path / name, value)
    publish(tmp_path / "sgd/train/schema.json", [{"service_name": "Buses"}])
    publish(tmp_path / "sgd/test/dialogues_001.json", SGD)
    publish(tmp_path / "sgd/sgd_x/data/v1/train/dialogues_003.json", [{}])
    publish(tmp_path / "topical/conversations/test_rare.json", TOPICAL)
    publish(tmp_path / "topical/reading_sets/pre-build/test_freq.json", {"t_1": {}})
    assert PublicTexts(tmp_path).texts(source) == {id: "How many seats? \n\nTwo, please."}


def test_a_file_of_another_shape_is_named(tmp_path):
    publish(tmp_path / "train/dialogues_001.json", [{"turns": []}])
    with pytest.raises(DataError, match=r"dialogues_001\.json: 'dialogue_id' is missing"):
        PublicTexts(tmp_path).texts("sgd")
