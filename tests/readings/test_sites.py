import math

import numpy as np
import pytest

import npe
from npe.readings.experiment import Condition, fit

pytestmark = pytest.mark.usefixtures("stub_scorer")

SIX_OR_ANY = {"order six lamps": 0.8, "order lamps": 0.2}


def readings(text, **keywords):
    [site] = npe.find(text, **keywords)
    assert sum(reading.probability for reading in site.readings) == pytest.approx(1)
    assert len({reading.fill for reading in site.readings}) == len(site.readings)
    return {reading.fill: round(reading.probability, 3) for reading in site.readings}


@pytest.mark.parametrize("stop", ["", "."])
class TestWithAndWithoutFullStops:
    def test_an_exophoric_site_follows_salience_and_stays_exophoric(self, stop):
        [site] = npe.find("Give me three" + stop, salience={"pen": 0.2, "pencil": 0.8})
        assert [reading.fill for reading in site.readings] == ["pencils", "pens"]
        assert site.readings[0].probability == pytest.approx(0.782)
        assert site.exophoric
        assert (site.antecedent, site.fill, site.edit) == (None, None, None)

    def test_a_negated_numeral_gives_two_readings(self, stop):
        context = "I'd like to order six lamps" + stop
        found = readings("We can't" + stop, context=context, kinds="verb")
        assert list(found)[:2] == ["order six lamps", "order lamps"]

    @pytest.mark.parametrize(("ordered", "six"), [("six lamps", 0.782), ("lamps", 0.466)])
    def test_identity_counts_as_in_the_papers_table_2(self, stop, ordered, six):
        context = f"I'd like to order {ordered}{stop}"
        found = readings("We can't" + stop, context=context, salience=SIX_OR_ANY, kinds="verb")
        assert found == {"order six lamps": six, "order lamps": round(1 - six, 3)}


def test_without_negation_the_numeral_stays():
    found = readings(
        "We can.", context="Can we order six lamps?", salience=SIX_OR_ANY, kinds="verb"
    )
    assert found == {"order six lamps": 0.861, "order lamps": 0.139}


def test_identical_readings_without_prior_mass_share_beta():
    context = "I'd like to order six lamps."
    found = readings("We can't.", context=context, salience={"leave": 1}, kinds="verb")
    assert found == {"leave": 0.565, "order six lamps": 0.217, "order lamps": 0.217}


@pytest.mark.parametrize(
    ("text", "kinds", "key", "fill"),
    [
        ("Give me three.", "noun", "child", "children"),
        ("Give me three.", "noun", "pens", "pens"),
        ("Give me three.", "noun", "iPhone", "iPhones"),
        ("Give me three.", "noun", " bottle  of water", "bottles of water"),
        ("Give me the red one.", "one", "pens", "pen"),
        ("Give me the red ones.", "one", "pen", "pens"),
        ("We can't.", "verb", "ordered lamps", "order lamps"),
        ("We haven't.", "verb", "take the bus", "taken the bus"),
    ],
)
def test_keys_take_the_form_that_the_gap_needs(text, kinds, key, fill):
    assert readings(text, salience={key: 1}, kinds=kinds) == {fill: 1}


@pytest.mark.parametrize("text", ["Give me three.", "Give me some."])
def test_forms_of_the_antecedent_are_one_reading(text):
    salience = {"pencil": 1, "Pencils": 1, "crayons": 2}
    found = readings(text, context="We sell pencils.", salience=salience)
    assert found == {"pencils": 0.697, "crayons": 0.303}


@pytest.mark.parametrize(
    ("salience", "resolved"),
    [
        ({"pie": 9, "cake": 1}, "She baked ten pies and sold six pies."),
        ({"pie": 1, "cake": 9}, "She baked ten pies and sold six."),
    ],
)
def test_salience_can_veto_a_rewrite(salience, resolved):
    assert npe.resolve("She baked ten pies and sold six.", salience=salience) == resolved


def test_each_text_of_a_batch_has_its_own_salience():
    texts = [
        {"text": "Give me three.", "salience": {noun: np.float32(1)}} for noun in ("pen", "cup")
    ]
    found = npe.find_all([*texts, "Give me three."])
    assert [site.readings[0].fill for [site] in found] == ["pens", "cups", None]


@pytest.mark.parametrize(
    "salience",
    [
        {},
        {"pen": 0, "cup": 0.0},
        {"pen": -0.1, "cup": 1},
        {"pen": math.nan},
        {"pen": math.inf},
        {"pen": 10**400},
        {"pen": "0.8"},
        {"pen": None},
        {"pen": True},
        {" ": 1},
        {3: 1},
        ["pen"],
        "pen",
    ],
)
def test_bad_salience_is_refused_even_where_there_is_no_site(salience):
    with pytest.raises(npe.NpeError, match="salience"):
        npe.find("Hello.", salience=salience)


def test_a_fitted_model_weighs_the_readings():
    prior = {"pies": 0.2, "cakes": 0.8}
    conditions = [
        Condition(prior, responses={"pies": 23, "cakes": 77}),
        Condition(prior, responses={"pies": 77, "cakes": 23}, identical=["pies"]),
    ]
    text, model = "She baked ten pies and sold six.", fit(conditions)
    assert readings(text, salience=prior, reading_model=model) == {"pies": 0.77, "cakes": 0.23}
    assert npe.resolve(text, salience=prior, reading_model=model) != text
    assert npe.resolve(text, salience=prior) == text
