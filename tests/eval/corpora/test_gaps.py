import json

import pytest

from eval import corpora
from eval.files import DataError


def write(path, record):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(record))
    return path


def test_a_turn_has_its_context_and_a_licensor_without_its_not(tmp_path):
    gap = {"kind": "verb", "start": 2, "end": 8, "heads": ["tired"], "accept": ["am not tired"]}
    turn = {"id": "chat:1", "context": ["Are you tired?"], "text": "I am not.", "gaps": [gap]}
    [document] = corpora.read(write(tmp_path / "turns.jsonl", turn))
    [site] = document.sites
    assert (document.context, document.heads(site)) == (("Are you tired?",), ["tired"])
    assert (site.start, site.end, site.category, site.accept) == (2, 4, "be", ("am not tired",))


def test_gaps_without_text_join_the_gold_in_the_folder_above(tmp_path):
    gap = {"kind": "noun", "start": 10, "end": 13, "accept": ["six pies"], "optional": True}
    path = write(tmp_path / "rewrites" / "a.jsonl", {"id": "x", "gaps": [gap]})
    with pytest.raises(DataError, match="need the text"):
        corpora.read(path)
    sites = [{"start": start, "end": start + 3, "category": "cardinal"} for start in (10, 17)]
    write(tmp_path / "a.jsonl", {"id": "x", "text": "Ten pies? Six at ten.", "sites": sites})
    [document] = corpora.read(path)
    assert [(s.accept, s.optional) for s in document.sites] == [(("six pies",), True), ((), False)]
