import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npe.formats.document import Document, Unit
from npe.formats.excerpts import (
    Tagged,
    count_words,
    sentence_around,
    words_after,
    words_before,
    words_by_speaker,
)
from npe.request import Request


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.text("a😊\r\n", max_size=6), min_size=1, max_size=4))
def test_places_are_lines_and_columns(tagged, gaps):
    prefixes = ["two".join(gaps[: n + 1]) + "two" for n in range(len(gaps))]
    sites = [tagged(prefix, "two").sites[0] for prefix in prefixes]
    places = Tagged(tagged(prefixes[-1], "two").document, sites).places()
    lines = [re.split(r"\r\n|\r|\n", prefix[:-3]) for prefix in prefixes]
    assert [place[1:] for place in places] == [(len(s), len(s[-1]) + 1) for s in lines]


@pytest.mark.parametrize(
    ("text", "words"),
    [("", 0), ("Ana's twenty-five — 1,000!", 3), ("two—no 😊 cafe\u0301s\u00a0here", 4)],
)
def test_count_words(text, words):
    assert count_words(text) == words


def test_windows_hold_whole_words():
    text = "alpha beta gamma delta"
    assert text[words_before(text, 16, 8) : 16] == "gamma"
    assert text[: words_after(text, 0, 10)] == "alpha beta"


def test_the_sentence_ignores_wraps_and_titles():
    text = "It rained. Mr. Lee bought the\r\nlast two today. We left."
    start, end = sentence_around(text, text.index("two"), text.index("two") + 3)
    assert text[start:end] == "Mr. Lee bought the\r\nlast two today."


@pytest.mark.parametrize("filler", ["word ", "x"])
def test_an_endless_sentence_is_cut(filler):
    half = filler * 10_000
    start, end = sentence_around(f"{half} two {half}", len(half) + 1, len(half) + 4)
    assert start <= len(half) + 1 < end < start + 1000


def test_words_are_counted_by_speaker():
    units = [Unit(6, "Ana"), Unit(16, "Ben"), Unit(21, "Ana")]
    document = Document(Request("Title Any hats? Two. I see."), "a", "a", units=units)
    assert words_by_speaker(document) == {None: 1, "Ana": 4, "Ben": 1}
