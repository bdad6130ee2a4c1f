"""A change that should not matter changes nothing."""

from itertools import product

import pytest

import npe

NAMES = ("Mike", "Priya", "Oluwaseun", "Mrs Novak")
NUMBERS = ("two", "five", "twelve")
PLACES = ("kitchen", "market", "station")


@pytest.mark.parametrize(
    ("template", "fill"),
    [
        ("{name} baked twenty pies and sold {number}.", "pies"),
        ("I met {name} at the {place}. She had bought ten lamps, and I bought {number}.", "lamps"),
        ("How many tickets does {name} want? {name} wants {number}.", "tickets"),
        ("At the {place}, {name} said that your bag is heavier than mine.", "bag"),
    ],
)
def test_names_numbers_and_unrelated_nouns_leave_the_fill_alone(template, fill):
    found = npe.find_all(variants(template))
    assert {tuple(site.fill for site in sites) for sites in found} == {(fill,)}


@pytest.mark.parametrize(
    "template",
    [
        "I went to the {place} with {name}. I bought {number}.",
        "{name} waited at the {place} for {number} hours.",
        "{name} is in room {number}, next to the {place}.",
    ],
)
@pytest.mark.parametrize("rules", ["default", "syntax"])
def test_nor_do_they_bring_an_edit_about(template, rules):
    assert [text for text in variants(template) if npe.resolve(text, rules=rules) != text] == []


def variants(template):
    choices = product(NAMES, NUMBERS, PLACES)
    return sorted({template.format(name=a, number=b, place=c) for a, b, c in choices})
