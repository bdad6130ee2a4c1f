import json

import pytest

from eval.corpora import fused_heads, read


def item(sentence, head):
    """The anchor is starred."""
    tokens = sentence.split()
    return json.dumps(
        {
            "tokens": [token.lstrip("*") for token in tokens],
            "line_indices": [0] * len(tokens),
            "anchors_indices": [i for i, token in enumerate(tokens) if token.startswith("*")],
            "head": [head],
        }
    )


@pytest.mark.parametrize(
    ("sentence", "head", "expected"),
    [
        ("Pies ? I 'll take *two .", 0, ("noun", "two", ["Pies"], None)),
        ("Pens ? I only need *one .", 0, ("noun", "one", ["Pens"], None)),
        ("Pens ? I want a really good *one .", 0, ("one", "one", ["Pens"], None)),
        ("She 's the only *one .", "PEOPLE", ("one", "one", [], "people")),
        ("I paid *two *hundred .", "CURRENCY", ("noun", "hundred", [], "money")),
    ],
)
def test_items_become_sites(tmp_path, sentence, head, expected):
    (tmp_path / "nfh.jsonl").write_text(item(sentence, head))
    (document,) = read(tmp_path / "nfh.jsonl")
    (site,) = document.sites
    licensor = document.text[site.start : site.end]
    assert (site.kind, licensor, document.heads(site), site.exophoric) == expected


@pytest.mark.parametrize(
    ("sentence", "head"),
    [
        ("It was *1990 .", "YEAR"),
        ("Take *two of the pies .", 4),
        ("It costs $ *5 .", "CURRENCY"),
        ("*One never knows .", "PEOPLE"),
        ("One , *two , go !", "OTHER"),
        ("Pies ? *Two more .", 0),
    ],
)
def test_items_outside_the_definition_are_left_out(tmp_path, sentence, head):
    (tmp_path / "nfh.jsonl").write_text(item(sentence, head))
    assert fused_heads.read(tmp_path / "nfh.jsonl") == []


def test_detokenise():
    tokens = ["I", "do", "n't", "say", '"', "$", "5", '"', ".", "No", "?"]
    text, spans = fused_heads.detokenise(tokens, [0] * 9 + [1] * 2)
    assert text == 'I don\'t say "$5".\n\nNo?'
    assert [text[start:end] for start, end in spans] == tokens
