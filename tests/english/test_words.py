"""Numerals, inflection and the lexicon."""

import pytest

from npe.english import inflect, lexicon, numbers


@pytest.mark.parametrize(
    ("numeral", "value", "shape"),
    [
        ("nine", 9, "words to 12"),
        ("twenty-five", 25, "words to 31"),
        ("two-hundred", 200, "words to 999"),
        ("42", 42, "digits to 99"),
        ("1999", 1999, "year"),
        ("1,999", 1999, "grouped to more"),
        ("2.5", 2.5, "decimal"),
        *((word, None, "") for word in ("", "3:30", "9th", "one-way", "²", "9" * 400)),
    ],
    ids=lambda value: str(value)[:12],
)
def test_numerals(numeral, value, shape):
    assert (numbers.value(numeral), numbers.shape(numeral)) == (value, shape)


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("pie", "pies"),
        ("city", "cities"),
        ("child", "children"),
        ("person", "people"),
        ("fish", "fish"),
        ("blicket", "blickets"),
    ],
)
def test_nouns_inflect_both_ways(singular, plural):
    assert inflect.form(singular, "NNS") == plural
    assert inflect.lemma(plural) == singular


def test_a_lemma_depends_on_the_part_of_speech():
    assert (inflect.lemma("lives"), inflect.lemma("lives", "VERB")) == ("life", "live")


def test_the_lexicon_knows_common_words():
    assert {"NN", "VB"} <= set(lexicon.likely_tags("work").split())
    assert lexicon.noun_class("teacher") == "person"
    assert lexicon.verb_class("buy") == "possession"
    assert lexicon.countability("furniture") == "never"


def test_the_lexicon_admits_to_an_unknown_word():
    assert lexicon.likely_tags("blicket") == ""
    assert lexicon.noun_class("blicket") == lexicon.countability("blicket") == "unknown"
