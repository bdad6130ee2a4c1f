import pytest

from npe.kinds.paper.licensors import CATEGORIES


@pytest.mark.parametrize(
    ("token", "category"),
    [
        ("four/CD", "cardinal"),
        ("second/JJ", "ordinal"),
        ("these/DT", "demonstrative"),
        ("some/DT", "quantifier"),
        ("most/JJS", "quantifier"),
        ("none/NN", "quantifier"),
        ("weirdest/JJS", "superlative"),
        ("'s/POS", "noun_possessive"),
        ("my/PRP$", "pronoun_possessive"),
        ("mine/NN", "pronoun_possessive"),
        ("which/WDT", "interrogative"),
        ("whose/WP$", "interrogative"),
    ],
)
def test_licensors(tree, token, category):
    assert CATEGORIES.first(tree(token).words[0]) == category


@pytest.mark.parametrize(
    "token",
    [
        *("small/JJ", "own/JJ", "this/DT", "that/DT", "the/DT", "a/DT", "every/DT", "no/DT"),
        *("second/NN", "first/RB", "more/RBR", "'s/VBZ", "that/WDT"),
    ],
)
def test_non_licensors(tree, token):
    assert CATEGORIES.first(tree(token).words[0]) is None
