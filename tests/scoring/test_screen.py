import pytest

from npe.kinds.nominal.licensors import noun_word_list, one_word_list
from npe.kinds.paper.licensors import every_word
from npe.scoring.linear import Weights, shipped
from npe.scoring.neighbours import EDGE, word_class
from npe.scoring.screen import Screen
from npe.text.passage import Passage

OPEN = Weights("open", {})


def spots(screen, text):
    [sentence] = Passage(text).sentences
    return [(sentence.text[spot.start : spot.end], spot.category) for spot in screen(sentence)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Take Twenty-five.", [("Twenty-five", "cardinal")]),
        ("Take 1,200.", [("1,200", "cardinal")]),
        ("Take the 9th or the twenty-first.", [("9th", "ordinal"), ("twenty-first", "ordinal")]),
        ("Take these.", [("these", "demonstrative")]),
        ("Take many.", [("many", "quantifier")]),
        ("How many?", [("many", "interrogative")]),
        ("Take the shortest.", [("shortest", "superlative")]),
        ("Take the most useful.", [("most", "quantifier"), ("useful", "superlative")]),
        ("Take Ana’s.", [("Ana's", "noun_possessive")]),
        ("Take the girls'.", [("girls'", "noun_possessive")]),
        ("Mine's here.", [("Mine's", "pronoun_possessive")]),
        ("Take the blue.", [("blue", "adjective")]),
        ("It's blue.", []),
        ("Take this or that at 3:30.", []),
    ],
)
def test_the_word_list_gives_each_licensor_its_category(text, expected):
    assert spots(Screen(noun_word_list, OPEN), text) == expected


def test_a_spot_is_not_placed_inside_an_earlier_word():
    [sentence] = Passage("Someone phoned one.").sentences
    assert [(spot.start, spot.end) for spot in Screen(one_word_list, OPEN)(sentence)] == [(15, 18)]


def test_neighbours_narrow_the_word_list():
    screen = Screen(noun_word_list, Weights("toy", {"cardinal": {"next_word=pies": -9.0}}))
    assert spots(screen, "Ten pies, some pies or six.") == [
        ("some", "quantifier"),
        ("six", "cardinal"),
    ]


def test_the_shipped_screen_drops_a_modifier_before_its_noun():
    screen = Screen(noun_word_list, shipped("noun-screen"))
    assert spots(screen, "He lost his wallet and took mine.") == [("mine", "pronoun_possessive")]


@pytest.mark.parametrize(
    ("token", "expected"),
    [
        ("?", EDGE),
        (",", ","),
        ("The", "the"),
        ("twelve", "number"),
        ("it's", "contraction"),
        ("Ana's", "possessive"),
        ("Ana", "name"),
        ("blickets", "NNS"),
        ("blicket", "unknown"),
    ],
)
def test_word_class(token, expected):
    assert word_class(token) == expected


def test_the_paper_tries_every_word():
    assert [word for word, _ in spots(every_word, "Yes, it's Ana's!")] == ["Yes", "it's", "Ana's"]
