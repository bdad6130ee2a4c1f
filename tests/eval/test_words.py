import pytest

from eval.words import category_of, head_of, same_word


@pytest.mark.parametrize(
    ("first", "second", "kind", "same"),
    [
        ("Children", "child", "noun", True),
        ("knives", "knife", "noun", True),
        ("blorps", "blorp", "noun", True),
        ("dog’s", "dogs", "noun", True),
        ("left", "leaves", "noun", False),
        ("pies", "pier", "noun", False),
        ("ate", "eaten", "verb", True),
        ("doctors", "doctor", "verb", True),
    ],
)
def test_same_word(first, second, kind, same):
    assert same_word(first, second, kind) is same


@pytest.mark.parametrize(
    ("phrase", "kind", "head"),
    [
        ("the bus ticket", "noun", "ticket"),
        ("a ticket for the bus", "noun", "ticket"),
        ("buy a ticket", "verb", "buy"),
        ("being painted", "verb", "painted"),
        ("...", "noun", "..."),
    ],
)
def test_head_of(phrase, kind, head):
    assert phrase[slice(*head_of(phrase, (0, len(phrase)), kind))] == head


@pytest.mark.parametrize(
    ("word", "kind", "category"),
    [
        ("Twenty-five", "noun", "cardinal"),
        ("33rd", "noun", "ordinal"),
        ("Ana’s", "noun", "noun_possessive"),
        ("won’t", "verb", "modal"),
        ("north", "noun", None),
    ],
)
def test_category_of(word, kind, category):
    assert category_of(word, kind) == category
