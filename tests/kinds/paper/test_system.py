import pytest

import npe
from npe.kinds import paper
from npe.pipeline import Pipeline
from npe.request import Request
from npe.run import find_all


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I read three essays and she read four.", ("four", "cardinal", "essays")),
        ("The first plan failed but the second worked.", ("second", "ordinal", "plan")),
        ("Those boots leak, so wear these.", ("these", "demonstrative", "boots")),
        ("Some sailors like storms and some do not.", ("some", "quantifier", "sailors")),
        ("He is the tallest boy and the youngest.", ("youngest", "superlative", "boy")),
        ("Ana's bike is older than Ben's.", ("Ben's", "noun_possessive", "bike")),
        ("I know which apples to keep and which to sell.", ("which", "interrogative", "apples")),
    ],
)
def test_a_site_and_its_antecedent(text, expected):
    [site] = npe.find(text, rules="paper")
    assert (site.text, site.category, site.antecedent.text) == expected
    assert site.score == 1


@pytest.mark.parametrize(
    "text", ["She baked ten pies.", "He took the red cup and left the blue.", "I like this."]
)
def test_no_site(text):
    assert npe.find(text, rules="paper") == []


@pytest.mark.parametrize(
    ("text", "licensor"), [("Two of the boys left.", "Two"), ("She was born in 1999.", "1999")]
)
def test_it_keeps_the_papers_false_sites(text, licensor):
    assert [site.text for site in npe.find(text, rules="paper")] == [licensor]


def test_a_possessive_pronoun_is_a_site_whatever_its_tag():
    [site] = npe.find("Your tea is hot but mine is cold.", rules="paper")
    assert (site.text, site.category) == ("mine", "pronoun_possessive")


def test_context_supplies_nothing():
    [site] = npe.find("I sold six.", context="She baked ten pies.", rules="paper")
    assert (site.antecedent, site.exophoric) == (None, "other")


def test_reasons_state_the_rules():
    [site] = npe.find("She baked ten pies and sold six.", rules="paper")
    assert site.reasons == (
        'No noun follows "six" within a window of 3.',
        '"Six" is an argument of the verb "sold".',
        'antecedent: "Pies" has the nearest modifier that is tagged like "six".',
    )


@pytest.mark.parametrize(
    ("window", "checks", "count"), [(3, [], 0), (1, [], 1), (3, ["before_preposition"], 1)]
)
def test_variants_for_the_studies(window, checks, count):
    [sites] = find_all(Pipeline(paper.rule_set(window, checks)), [Request("I saw two in town.")])
    assert len(sites) == count
