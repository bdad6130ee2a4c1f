import math

import pytest

from npe.scoring import linear
from npe.scoring.linear import Evidence, Weights
from npe.scoring.probability import sigmoid, softmax
from npe.scoring.rules import Rules, band

WORDS = Rules[str]()
WEIGHTS = Weights("toy", {"any": {"a": 1.0, "b": 2.0, "c": 0.5}, "narrow": {"a": 3.0, "b": -4.0}})


@WORDS
def is_long(word):
    return len(word) > 4


@WORDS
def suffix(word):
    return "s" if word.endswith("s") else None


@WORDS
def vowels(word):
    return [letter for letter in word if letter in "aeiou"]


def test_a_rule_holds_or_names_values():
    assert WORDS.fire("pears") == ["is_long", "suffix=s", "vowels=e", "vowels=a"]
    assert WORDS.fire("fry") == []


@pytest.mark.parametrize(
    ("word", "name"), [("pears", "is_long"), ("figs", "suffix"), ("fry", None)]
)
def test_first_follows_the_order_of_definition(word, name):
    assert WORDS.first(word) == name


def test_including_rules_leaves_them_unchanged():
    wider = Rules[str](WORDS)
    wider(str.isupper)
    assert wider.fire("DRYLY") == ["is_long", "isupper"]
    assert WORDS.fire("DRYLY") == ["is_long"]


def test_weights_add_up_over_groups_and_ignore_the_unknown():
    assert WEIGHTS.total(Evidence(("any",), ["a", "b"])) == 3
    assert WEIGHTS.total(Evidence(("any", "narrow", "unseen"), ["a", "b", "unseen"])) == 2


def saying(statement):
    return lambda _: statement


def explained(fired, **reasons):
    return WEIGHTS.explain(Evidence(("any", "narrow"), fired, None, reasons))


def test_only_rules_in_favour_speak_and_the_strongest_first():
    reasons = {name: saying(name) for name in ("a", "b", "c", "unseen")}
    assert explained(["c", "b", "a", "unseen"], **reasons) == ["a", "c"]


def test_a_silent_rule_gives_way_to_the_next(monkeypatch):
    monkeypatch.setattr(linear, "MAX_REASONS", 1)
    assert explained(["a", "c"], c=saying("c")) == ["c"]
    assert explained(["a", "c"], a=saying(None), c=saying("c")) == ["c"]


def test_rules_that_share_a_reason_say_it_once_and_pool_their_weights():
    shared = saying("shared")
    assert explained(["a", "c"], a=shared, c=shared) == ["shared"]
    assert explained(["b", "c"], b=shared, c=shared) == []


def test_a_wording_may_hold_for_some_values_alone():
    rules = Rules[str]()
    rules.saying(saying("It has an e."), "e")(vowels)
    weights = Weights("toy", {"any": {"vowels=e": 1.0, "vowels=i": 1.0}})
    said = [
        weights.explain(Evidence(("any",), rules.fire(word), word, rules.reasons))
        for word in ("pear", "fig")
    ]
    assert said == [["It has an e."], []]


@pytest.mark.parametrize(("logit", "expected"), [(0, 0.5), (math.log(3), 0.75), (-1e6, 0)])
def test_sigmoid(logit, expected):
    assert sigmoid(logit) == pytest.approx(expected)


def test_softmax_does_not_overflow():
    assert softmax([1000, 1000 + math.log(3)]) == pytest.approx([0.25, 0.75])


@pytest.mark.parametrize(("value", "name"), [(0, "1"), (1, "1"), (1.5, "4"), (5, "more")])
def test_band(value, name):
    assert band(value, (1, 4)) == name
