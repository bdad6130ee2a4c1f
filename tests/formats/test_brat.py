from pathlib import Path

import pytest

from eval import corpora, gold
from npe.formats import brat
from npe.site import CATEGORIES


def round_trip(results, folder):
    brat.fill(folder, results, {"t.txt": Path("t.txt")})
    return corpora.read(folder)


@pytest.mark.parametrize(
    ("text", "phrase", "context"),
    [
        ("Any apple pies? I had two.", "apple pies", None),
        ("😊 Hi.\r\n\r\nAny 👨‍🍳 pies?\r\nI had two.", "pies", None),
        ("Any apple\r\npies? I had two.", "apple\r\npies", None),
        ("\ud83d pies? I had two.", "pies", None),
        ("I had two.", "pies", "😊 Any pies?"),
    ],
)
def test_the_harness_reads_it_back(tagged, tmp_path, text, phrase, context):
    [document] = round_trip([tagged(text, "two", phrase, context=context)], tmp_path)
    [site] = document.sites
    assert document.text.endswith(text.replace("\ud83d", "?"))
    assert (document.text[site.start : site.end], document.heads(site)) == ("two", ["pies"])


@pytest.mark.parametrize("space", "\t\v\f\x1c\x85\u2028\u2029")
def test_an_annotation_is_one_line_of_three_fields(tagged, space):
    phrase = f"apple{space}pies"
    _, lines = brat.standoff(tagged(f"Any {phrase}? I had two.", "two", phrase))
    assert "T2\tAntecedent 10 14\tpies" in lines


def test_attributes_survive(tagged, tmp_path):
    [document] = round_trip([tagged("She is two.", "two", category="ordinal")], tmp_path)
    assert document.sites == (gold.GoldSite("noun", 7, 10, "ordinal", (), "age"),)


def test_ids_neither_collide_nor_leave_the_folder(tagged, tmp_path):
    results = [tagged("two", "two", id=id) for id in ("a", "A", "a", "../../x", "t.txt")]
    names = {document.id for document in round_trip(results, tmp_path)}
    assert names == {"t-a", "t-A.2", "t-a.3", "t-_x", "t"}


def test_correctors_are_offered_the_harness_categories():
    assert CATEGORIES == gold.CATEGORIES
