import json

import pytest

from eval import predictions
from eval.corpora.inline import parse
from eval.files import DataError
from eval.predictions import Prediction

DOCUMENTS = [parse("Ten apple {pies}, then [six:cardinal].", "a"), parse("Hello.", "b")]
SITE = {"start": 21, "end": 24}


def read(tmp_path, *records):
    path = tmp_path / "system.jsonl"
    path.write_text("\n".join(map(json.dumps, records)))
    return predictions.read(path, DOCUMENTS)


def test_lines_are_joined_by_id_and_a_head_is_inferred(tmp_path):
    site = SITE | {"antecedent": {"start": 4, "end": 14}}
    found = read(tmp_path, {"id": "b", "sites": []}, {"id": "a", "sites": [site]})
    assert found == [[Prediction("noun", 21, 24, head="pies")], []]


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([{"id": "a", "sites": []}], "no line for document b"),
        ([{"id": "a", "sites": []}] * 2, ":2: a second line for document a"),
        ([{"id": "a"}], ":1: 'sites' is missing"),
        ([{"id": "a", "sites": [{"start": 21, "end": 99}]}], "not a span of the text"),
        ([{"id": "a", "sites": [SITE | {"score": 87}]}], "score 87 is not a probability"),
        ([{"id": "a", "sites": [SITE | {"kind": "NPE"}]}], "unknown kind 'NPE'"),
        ([["a"]], "expected a JSON object"),
    ],
)
def test_faults_are_named(tmp_path, records, message):
    with pytest.raises(DataError, match=message):
        read(tmp_path, *records)
