"""The candidates for a nominal site and the cues about them, apart from the fitted weights."""

import math

import pytest

from npe.kinds.nominal import noun_stages
from npe.kinds.nominal.antecedents.candidates import REACH
from npe.kinds.nominal.antecedents.exophora import CLASSES
from npe.scoring.linear import Weights
from npe.scoring.probability import ranking


def stages(tables=None):
    return noun_stages(lambda name: Weights(name, tables or {}))


def candidates_at(site):
    return stages().candidates(site, stages().scope(site))


def test_candidates_are_earlier_nouns_then_later_ones_then_classes(remnant_at):
    site = remnant_at(
        "Someone brought train tickets. The children took [two] to the station. Rain."
    )
    assert [(c.phrase and c.phrase.text, c.key) for c in candidates_at(site)] == [
        ("children", "child"),
        ("train tickets", "ticket"),
        ("train", "train"),
        ("station", "station"),
        *((None, name) for name in CLASSES),
    ]


@pytest.mark.parametrize(("distance", "is_offered"), [(REACH - 50, True), (REACH + 50, False)])
def test_an_antecedent_must_be_within_reach(remnant_at, distance, is_offered):
    site = remnant_at("She baked pies. " + "It rains. " * (distance // 9) + "She sold [six].")
    assert ("pie" in [candidate.key for candidate in candidates_at(site)]) == is_offered


@pytest.mark.parametrize(
    ("cue", "marked", "noun"),
    [
        ("same_modifier", "Some people like the city and [some] leave.", "person"),
        ("same_magnitude", "The baker made ten pies and sold [six].", "pie"),
        ("same_verb", "I bought a hat in town. Did you buy [one]?", "hat"),
        ("fronted_partitive", "Of all her books, the critics like [two].", "book"),
        ("coordinated_with_site", "The trip takes a day or [two].", "day"),
        ("says_what_the_site_is", "The winter in the hills was the [worst].", "winter"),
    ],
)
def test_a_cue_picks_out_one_noun(remnant_at, cue, marked, noun):
    site = remnant_at(marked)
    nouns = [candidate for candidate in candidates_at(site) if candidate.phrase]
    assert len(nouns) > 1
    picked = [
        c.key
        for c, evidence in zip(nouns, stages().ranker.evidence(site, nouns), strict=True)
        if any(f.startswith(cue) for f in evidence.fired)
    ]
    assert picked == [noun]


def test_mentions_of_one_noun_pool_their_probability_as_do_the_classes(remnant_at):
    site = remnant_at("She baked a pie. The boys ate the pies. She sold [six].")
    tables = {
        "any": {"noun_is=a word of food": math.log(10), "recency=0 nouns back": math.log(2)},
        "exophoric: money": {"licensor=any": math.log(4)},
    }
    candidates = candidates_at(site)
    ranked = ranking(candidates, *stages(tables).ranker.score([(site, candidates)]))
    assert [(c.phrase and c.phrase.text, c.key, c.probability) for c in ranked.choices] == [
        ("pies", "pie", pytest.approx(30 / 40)),
        (None, "money", pytest.approx(9 / 40)),
        ("boys", "boy", pytest.approx(1 / 40)),
    ]
    assert ranked.reasons() == ['"Pies" is the nearest noun before the gap.']
