"""The default vetoes and cues, each apart from its fitted weight."""

import math

import pytest

from npe.kinds.nominal.filters.constructions import CUES
from npe.kinds.nominal.filters.surroundings import groups
from npe.kinds.nominal.filters.vetoes import NOUN_VETOES
from npe.scoring.linear import LinearDetector, Weights
from npe.stages import Verdict


@pytest.mark.parametrize(
    ("marked", "veto"),
    [
        ("[Two] of the boys left.", "partitive"),
        ("Its rules resemble [those] of chess.", None),
        ("I took [two] of course.", None),
        ("It cost $[50].", "price_or_measure"),
        ("Prices rose [50]%.", "price_or_measure"),
        ("We met on March [3].", "calendar_date"),
        ("We met on [3] March.", "calendar_date"),
        ("Only [3] may enter.", None),
        ("They like each [other].", "reciprocal"),
        ("They help [one] another.", "reciprocal"),
        ("No [one] came.", "no_one"),
        ("No, [one] came.", None),
        ("Take this [one].", "count_noun_one"),
        ("A friend of [mine] called.", "double_genitive"),
        ("It is one of [ours].", None),
        ("It was built in the [90's].", "decade"),
        ("She lives on her [own].", "on_ones_own"),
        ("Bring your [own].", None),
    ],
)
def test_vetoes(remnant_at, marked, veto):
    assert NOUN_VETOES.first(remnant_at(marked)) == veto


@pytest.mark.parametrize(
    ("cue", "fires", "is_silent"),
    [
        ("modifies_later_noun", "I read [some] very old books.", "I read [some] in town."),
        ("shared_noun", "We stayed [two] or three days.", "We sold [two] and a hat."),
        ("later_partitive", "Only [one] in ten came.", "Only [one] in town came."),
        ("floated_quantifier", "They [all] left.", "[All] left."),
        ("correlative", "I like [both] tea and coffee.", "I like [both] and want more."),
        ("relative_pronoun", "I read the report, [which] was long.", "[Which] was long?"),
        ("parallel_phrase", "He baked ten pies and sold [six].", "He baked and sold [six]."),
        ("contrast_pair", "[One] is open and the other is shut.", "[One] is open."),
        ("answers_question", "How many came? [Two].", "They came. [Two]."),
        ("fixed_expression", "At [first] it hurt.", "The [first] hurt."),
        ("fixed_expression", "She did her [best].", "She sold her [best]."),
        ("adverbial_noun", "I sold [two] last week.", "I sold [two] old cars."),
        ("inversion", "[Neither] did she.", "[Neither] did well."),
        ("label_number", "She is in room [12].", "She sold [12]."),
        ("generic_one", "[One] should never lie.", "[One] never came."),
        ("someone_is_that_old", "My uncle turned [42].", "The answer is [42]."),
        ("age_in_apposition", "Ana Lim, [34], was unhurt.", "Ana Lim sold [34]."),
        ("clock_time", "Come at [nine].", "Look at [nine] houses."),
        ("arithmetic", "Divide it by [two].", "We won by [two]."),
        ("capitalised", "She works for the Big [Four].", "[Four] work here."),
    ],
)
def test_a_cue_tells_a_pair_apart(remnant_at, cue, fires, is_silent):
    def names(marked):
        return {finding.partition("=")[0] for finding in CUES.fire(remnant_at(marked))}

    assert cue in names(fires)
    assert cue not in names(is_silent)


@pytest.fixture
def detector():
    tables = {
        "any": {"licensor=cardinal": math.log(6)},
        "cardinal": {"next_word=edge": -math.log(2)},
    }
    return LinearDetector(NOUN_VETOES, CUES, groups, Weights("toy", tables))


def test_the_score_is_the_logistic_of_the_weights(detector, remnant_at):
    [verdict] = detector.judge([remnant_at("She sold [six].")])
    assert verdict.score == pytest.approx(0.75)


def test_a_veto_overrules_the_weights(detector, remnant_at):
    assert detector.judge([remnant_at("She sold [six] of them.")]) == [Verdict(0.0)]
