"""The shipped weights on clear cases. `tests/eval/test_curated.py` watches the overall scores."""

import pytest

import npe


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The farmer had twelve goats and sold five.", ("five", "cardinal", "goats")),
        ("I need a pen. Have you got one?", ("one", "cardinal", "pen")),
        ("The first plan failed but the second worked.", ("second", "ordinal", "plan")),
        ("Those boots leak, so wear these.", ("these", "demonstrative", "boots")),
        ("I made soup. Do you want some?", ("some", "quantifier", "soup")),
        ("One door is open and the other is shut.", ("other", "quantifier", "door")),
        ("Of all her books, this is the shortest.", ("shortest", "superlative", "books")),
        ("My bike is older than Ana's.", ("Ana's", "noun_possessive", "bike")),
        ("Your tea is hot but mine is cold.", ("mine", "pronoun_possessive", "tea")),
        ("We sell eggs. How many do you need?", ("many", "interrogative", "eggs")),
    ],
)
def test_a_site_and_its_antecedent(text, expected):
    [site] = npe.find(text)
    assert (site.text, site.category, site.antecedent.text) == expected


@pytest.mark.parametrize(
    ("text", "exophoric"),
    [
        ("Those who wait are served.", "people"),
        ("I left home when I was sixteen.", "age"),
        ("I'll pick you up at eight.", "time"),
        ("How much does it cost?", "money"),
    ],
)
def test_an_exophoric_site_has_a_class(text, exophoric):
    assert [(site.antecedent, site.exophoric) for site in npe.find(text)] == [(None, exophoric)]


@pytest.mark.parametrize(
    "text",
    [
        "She baked ten fresh pies.",
        "Two of the boys stayed for three or four days in 1999.",
        "The report, which nobody read, cost $50.",
        "They all left.",
        "I like both tea and coffee.",
        "I sold the blue cup and kept the red one.",
        "At first I did my best.",
        "Ana's going home.",
        "I want to stay but I can't.",
    ],
)
def test_false_friends(text):
    assert npe.find(text) == []


@pytest.mark.parametrize(
    "marked",
    [
        "She baked ten\r\npies and sold\r\nsix[ pies] before noon.\r\n",
        "She baked ten pies and sold **six[ pies]**.",
        "She baked ten pies and sold six[ pies] 😀",
        "SHE BAKED TEN PIES AND SOLD SIX[ PIES].",
        "My bike is older than Ana’s[ bike].",
        "ANA: How many tickets do you want?\nBEN: I want two[ tickets].",
        "Run `she baked ten pies and sold six` now.",
    ],
)
def test_resolve_keeps_the_layout(marked):
    before, _, rest = marked.partition("[")
    fill, _, after = rest.partition("]")
    assert npe.resolve(before + after) == before + fill + after


@pytest.mark.parametrize(
    ("text", "fill"),
    [
        ("The tree had ten leaves and she picked one.", "leaf"),
        ("We saw ten geese and they saw one.", "goose"),
        ("She has two sisters-in-law and I have one.", "sister-in-law"),
        ("I sold the blue cups. Take the red one.", "cup"),
        ("He studied the jars and picked the smallest.", "jar"),
        ("He studied the jars and picked the two smallest.", "jars"),
    ],
)
def test_the_fill_is_the_compound_noun_in_the_right_number(text, fill):
    assert npe.find(text, kinds="noun,one")[-1].fill == fill


def test_a_capital_that_grows_in_lower_case_does_not_move_the_gap():
    text = "My bike is older than İpek's."
    assert npe.resolve(text, min_confidence=0) == "My bike is older than İpek's bike."


def test_the_stand_in_for_an_address_is_never_written():
    text = "Did you visit https://example.com/a? I did."
    assert npe.resolve(text, kinds="verb", min_confidence=0) == text
