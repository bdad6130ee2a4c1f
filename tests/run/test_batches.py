import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import npe
from npe import request
from npe.request import Request
from npe.run import batches, with_sites
from npe.text.parse import model
from npe.text.parse.model import ModelParser
from npe.text.passage import Passage

pytestmark = pytest.mark.usefixtures("stub_scorer")

SAMPLE = Path(__file__).parents[2] / "data" / "sample.txt"
PIES = "Ann baked ten pies and sold six."
PARTS = [
    PIES,
    "I need some stamps.",
    "Take two.",
    "Her car is faster than mine.",
    "The café was “shut” 😀 all day.",
    "We waited outside in the rain.",
    "**Tom** brought three chairs, and Sue brought four.",
]


@pytest.fixture(scope="module")
def texts():
    return [*PARTS, "", *SAMPLE.read_text("utf-8").split("\n\n")]


@pytest.fixture(scope="module")
def expected(texts, stub_scorer):
    found = [npe.find(text) for text in texts]
    assert sum(map(len, found)) >= 4
    return found


def no_sites(all_batches):
    return ((batch, [[] for _ in batch.pieces]) for batch in all_batches)


@pytest.mark.parametrize(("pieces", "tokens"), [(1, 600), (3, 5), (500, 40), (500, 5000)])
@pytest.mark.parametrize("step", [1, -1])
def test_batch_size_and_order_change_nothing(monkeypatch, texts, expected, pieces, tokens, step):
    monkeypatch.setattr(batches, "BATCH_PIECES", pieces)
    monkeypatch.setattr(model, "BATCH_TOKENS", tokens)
    assert list(npe.find_all(texts[::step])) == expected[::step]


@pytest.mark.parametrize(
    ("each", "read"),
    [
        (Request(""), batches.BATCH_PIECES),
        (Request("x" * (batches.BATCH_CHARACTERS // 4)), 4),
        (
            Request("", context=["x" * (batches.BATCH_CHARACTERS // 4)] * batches.CONTEXT_DISCOUNT),
            4,
        ),
    ],
    ids=["empty", "long", "long context"],
)
def test_an_endless_stream_is_read_one_batch_ahead(each, read):
    counter = count()
    next(with_sites(counter, lambda _: each, no_sites))
    assert next(counter) == read


def test_each_item_comes_back_in_its_place_with_or_without_a_text(monkeypatch):
    monkeypatch.setattr(request, "PIECE_CHARACTERS", 2)
    items, shares = [None, Request("Long"), None, Request("")], []
    results = with_sites(items, lambda it: it, no_sites, lambda _, share: shares.append(share))
    assert list(results) == [(item, []) for item in items]
    assert shares == [1, 0.5, 1, 1, 1]


def test_results_before_a_bad_text_are_not_lost():
    results = npe.find_all([PIES, PIES, 7, PIES])
    assert [len(sites) for sites in islice(results, 2)] == [1, 1]
    with pytest.raises(npe.NpeError, match="must be a string"):
        next(results)


@given(
    parts=st.lists(
        st.tuples(st.sampled_from(PARTS), st.sampled_from([" ", "  ", "\n\n", "\r\n\r\n"])),
        min_size=2,
        max_size=12,
    ),
    padding=st.integers(0, 200),
    size=st.integers(300, 900),
)
@settings(derandomize=True, deadline=None, max_examples=15)
def test_pieces_give_the_sites_of_the_whole(parts, padding, size):
    # The stretches without a site are longer than the overlap, so windows open inside the text.
    text = (" " * padding + "It rained.\n\n" * 250).join(["".join(map("".join, parts))] * 3)
    whole = npe.find(text)
    with patch.object(request, "PIECE_CHARACTERS", size):
        assert any(piece.offset for piece in Request(text).pieces())
        assert npe.find(text) == whole


@pytest.mark.parametrize("border", range(0, len(PIES) + 1, 4))
def test_an_antecedent_is_found_across_a_border(border):
    text = " " * (request.PIECE_CHARACTERS - border) + PIES
    [site] = npe.find(text)
    assert text[site.start : site.end] == "six"
    assert text[site.antecedent.start : site.antecedent.end] == "pies"


def test_a_text_may_pass_spacys_limit():
    text = f"It rained.{' ' * 1000}\n\n" * 1000 + PIES
    assert len(text) > 1_000_000
    assert [site.start for site in npe.find(text)] == [text.index("six")]


@pytest.mark.parametrize("unit", ["!", "(", "'", "=", "😀", "a", "7 ", "and two ", "<", "`", "{"])
def test_the_parser_is_given_only_short_sentences_and_words(unit):
    """What keeps time linear: the tokenizer and the rules are quadratic in these lengths."""
    sentences = [sentence.text for sentence in Passage("I want two " + unit * 10_000).sentences]
    assert max(map(len, sentences)) < 1000
    assert max(len(word) for sentence in sentences for word in sentence.split()) < 200


def test_new_words_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(model, "MAX_NEW_WORDS", 30)
    parser = ModelParser()
    parser.parse(Passage(" ".join(f"word{n}" for n in range(50))).sentences)
    assert "word7" in parser._nlp.vocab.strings
    [sentence] = Passage(PIES).sentences
    parser.parse([sentence])
    assert "word7" not in parser._nlp.vocab.strings
    assert sentence.words[1].tag == "VBD"


def test_find_from_several_threads(texts, expected):
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(npe.find, texts * 3)) == expected * 3


FIRST_USE = f"""
import gc, json, os, spacy, thinc.api, threadpoolctl
from concurrent.futures import ThreadPoolExecutor

def settings():
    ops = thinc.api.get_current_ops()
    threads = {{pool["filepath"]: pool["num_threads"] for pool in threadpoolctl.threadpool_info()}}
    blis = [ops.use_blis, thinc.api.Linear().ops.use_blis]
    return [id(ops), blis, gc.get_threshold(), threads, {{**os.environ}}]

threadpoolctl.threadpool_limits(3)
before = settings()
import npe
with ThreadPoolExecutor(4) as pool:
    fills = [site.fill for sites in pool.map(npe.find, [{PIES!r}] * 4) for site in sites]
print(json.dumps([before, settings(), fills]))
"""


def test_first_use_from_threads_leaves_the_users_settings_alone():
    before, after, fills = json.loads(subprocess.check_output([sys.executable, "-c", FIRST_USE]))
    assert after == before
    assert fills == ["pies"] * 4
