import pickle
import subprocess
import sys

import pytest

import npe
from npe import Antecedent, Edit, NpeError
from npe.text.parse.model import BUNDLED

PIES = "She baked ten pies and sold six."
CAR = "Her car is faster than mine."


def test_find_describes_a_site():
    [site] = npe.find(PIES)
    assert (site.kind, site.category, site.exophoric) == ("noun", "cardinal", None)
    assert (site.start, site.end, site.text) == (28, 31, "six")
    assert site.antecedent == Antecedent(14, 18, "pies", "pies", turn=None)
    assert site.fill == site.readings[0].fill == "pies"
    assert site.edit == Edit(31, 31, " pies")
    assert 0.8 < site.score <= 1


def test_reasons_cover_both_decisions():
    [site] = npe.find(PIES)
    assert {reason.startswith("antecedent: ") for reason in site.reasons} == {True, False}


@pytest.mark.parametrize("text", ["", " \r\n\t", "The cat slept.", "\ud800", "😀"])
def test_text_without_a_site_is_left_alone(text):
    assert npe.find(text) == []
    assert npe.resolve(text) == text


def test_resolve_fills_every_gap():
    assert npe.resolve(f"{PIES}\r\n\r\n{CAR}") == (
        "She baked ten pies and sold six pies.\r\n\r\nHer car is faster than my car."
    )


@pytest.mark.parametrize(
    ("context", "turn"),
    [
        ("How many tickets do you want?", 0),
        (["Hello.", "How many tickets do you want?"], 1),
        (("How many tickets do you want?", "", "Well?"), 0),
    ],
)
def test_context_supplies_the_antecedent(context, turn):
    [site] = npe.find("I want two.", context=context)
    assert site.antecedent == Antecedent(9, 16, "tickets", "tickets", turn)
    assert npe.resolve("I want two.", context=context) == "I want two tickets."


def test_sites_in_the_context_are_not_reported():
    assert npe.find("Good for her.", context=PIES) == []


def test_offsets_index_a_long_turn_from_its_start():
    turn = "It rained. " * 1000 + "How many tickets do you want?"
    [site] = npe.find("I want two.", context=turn)
    assert site.antecedent.start == turn.index("tickets")


def test_a_site_without_an_antecedent_has_no_fill():
    [site] = npe.find("Give me two.")
    assert (site.antecedent, site.fill, site.edit) == (None, None, None)
    assert site.exophoric is not None


def test_find_all_gives_a_list_for_each_text_or_record():
    record = {"id": 7, "text": "I want two.", "context": "How many tickets do you want?"}
    found = npe.find_all(iter([PIES, "", record, CAR]))
    assert [[site.fill for site in sites] for sites in found] == [
        ["pies"],
        [],
        ["tickets"],
        ["car"],
    ]


def test_one_text_is_no_context_for_the_next():
    _, [site] = npe.find_all(["How many tickets do you want?", "I want two."])
    assert site.antecedent is None


@pytest.mark.parametrize(
    ("kinds", "expected"),
    [
        ("noun", [("noun", "six")]),
        ("one", [("one", "one")]),
        (["verb"], [("verb", "have")]),
        ("verb,one,noun", [("one", "one"), ("verb", "have"), ("noun", "six")]),
    ],
)
def test_kinds_choose_the_sites(kinds, expected):
    text = f"I sold the blue cup and kept the red one. Have you eaten? I have. {PIES}"
    assert [(site.kind, site.text) for site in npe.find(text, kinds=kinds)] == expected


def test_min_score_drops_less_probable_sites():
    text = "I slept more, and she baked ten pies and sold six."
    sites = npe.find(text, min_score=0)
    assert {"more", "six"} <= {site.text for site in sites}
    assert npe.find(text, min_score=0.5) == [site for site in sites if site.text == "six"]


def test_a_vetoed_licensor_is_no_site_at_any_min_score():
    assert npe.find("A friend of mine called.", min_score=0) == []


def test_min_confidence_holds_back_the_edit_but_not_the_fill():
    [site] = npe.find(PIES, min_confidence=1)
    assert (site.fill, site.edit) == ("pies", None)


def test_a_model_may_be_given_by_its_folder():
    assert [site.fill for site in npe.find(PIES, model=BUNDLED)] == ["pies"]


def test_an_unknown_model_is_an_error_whatever_the_text():
    with pytest.raises(NpeError, match="cannot load the spaCy model 'no_such_model'"):
        npe.find("", model="no_such_model")


def test_a_model_needs_a_parser(tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(NpeError, match="not an English pipeline with a tagger and a parser"):
        npe.find(PIES, model=tmp_path)


@pytest.mark.parametrize("call", [npe.find, npe.resolve])
@pytest.mark.parametrize("text", [None, PIES.encode(), [PIES]])
def test_text_must_be_a_string(call, text):
    with pytest.raises(NpeError, match="text must be a string"):
        call(text)


@pytest.mark.parametrize("texts", [PIES, {"text": PIES}])
def test_find_all_refuses_a_single_text(texts):
    with pytest.raises(NpeError, match="use find for one"):
        npe.find_all(texts)


def test_a_record_needs_a_text():
    with pytest.raises(NpeError, match="no key 'text'"):
        list(npe.find_all([{"body": PIES}]))


def test_find_all_checks_its_options_before_it_is_read():
    with pytest.raises(NpeError, match="rules must be"):
        npe.find_all([PIES], rules="mine")


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(TypeError, match="minscore"):
        npe.find(PIES, minscore=0.5)


def test_results_can_be_pickled():
    sites = npe.find(PIES)
    assert [site.edit for site in pickle.loads(pickle.dumps(sites))] == [Edit(31, 31, " pies")]


def test_text_without_a_licensor_loads_nothing_heavy():
    code = "import sys, npe; npe.find('Hello.'); print(*{'spacy', 'pandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
