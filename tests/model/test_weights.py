"""The rules' weights stay few, and name no open-class word."""

import json
import re

import pytest

from npe.scoring.linear import WEIGHTS, read_fitted

CUES = [
    path for path in WEIGHTS.glob("*.json") if path.stem.endswith(("detector", "ranker", "judge"))
]
COMMON_WORDS = {"ticket", "tickets", "people", "car", "book", "bought", "think", "good", "mike"}


def test_there_are_under_ten_thousand():
    assert 0 < sum(len(table) for path in CUES for table in read_fitted(path).values()) < 10_000


@pytest.mark.parametrize("path", CUES, ids=lambda path: path.stem)
def test_none_is_about_an_open_class_word(path):
    values = [rule.partition("=")[2] for table in read_fitted(path).values() for rule in table]
    assert COMMON_WORDS.isdisjoint(re.findall(r"\w+", " ".join(values)))


@pytest.mark.parametrize("path", sorted(WEIGHTS.rglob("*.json")), ids=lambda path: path.stem)
def test_a_fitted_file_says_what_made_it(path):
    if path.stem != "tokenizer":
        assert set(json.loads(path.read_text("utf-8"))["made_by"]) >= {"command", "data_sha256"}
