"""Properties of the whole pipeline, on sentences with sites amid whatever a file may hold."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import npe

pytestmark = pytest.mark.usefixtures("stub_scorer")

KINDS = "noun,one,verb"
SENTENCES = [
    "She baked ten pies and sold six.",
    "SHE BAKED TEN PIES AND SOLD SIX.",
    "She baked  ten\r\npies and sold **six** 😀",
    "Her cafe\u0301 is older than Ana’s.",
    "Your tea is hot but [mine](a.html) is cold…",
    "They have two children and we have none.[1]",
    "I sold the blue cup and kept the red one.",
    "Have you eaten? I haven’t.",
    "I want two.",
]
MARKS = [*" \t\n*_`“”—…😀İß\u200b\ufeff\xa0\0\ud800", "\r\n", "<b>", "&nbsp;", "ANA: ", "- "]

noise = st.lists(st.sampled_from(MARKS) | st.characters(), max_size=6).map("".join)
texts = st.lists(st.sampled_from(SENTENCES) | noise, max_size=6).map(" ".join)
quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


@quick
@given(noise, st.sampled_from(SENTENCES[:4]), texts)
def test_a_site_moves_with_its_sentence(before, sentence, after):
    before += "\n\n"
    [alone] = npe.find(sentence)
    sites = npe.find(f"{before}{sentence}\n\n{after}")
    assert (len(before) + alone.start, alone.text) in [(site.start, site.text) for site in sites]


@quick
@given(texts, st.lists(texts, max_size=2), st.sampled_from([{"kinds": KINDS}, {"rules": "paper"}]))
def test_sites_index_the_text_as_given(text, context, options):
    sites = npe.find(text, context=context, **options)
    assert all(first.end <= second.start for first, second in pairwise(sites))
    for site in sites:
        assert text[site.start : site.end] == site.text != ""
        assert (site.antecedent is None) != (site.exophoric is None)
        if antecedent := site.antecedent:
            source = text if antecedent.turn is None else context[antecedent.turn]
            assert source[antecedent.start : antecedent.end] == antecedent.text
            assert antecedent.head in antecedent.text


@quick
@given(texts)
def test_resolve_changes_nothing_but_the_sites(text):
    options = {"kinds": "noun,one", "min_confidence": 0}
    expected = text
    for site in reversed(npe.find(text, **options)):
        if edit := site.edit:
            assert site.start <= edit.start <= edit.end <= site.end
            expected = expected[: edit.start] + edit.text + expected[edit.end :]
    assert npe.resolve(text, **options) == expected


@settings(quick, max_examples=25)
@given(st.lists(texts, min_size=2, max_size=4))
def test_a_text_has_the_same_sites_in_any_batch(batch):
    alone = [npe.find(text, kinds=KINDS) for text in batch]
    assert list(npe.find_all(batch, kinds=KINDS)) == alone
    assert list(npe.find_all(reversed(batch), kinds=KINDS)) == alone[::-1]
