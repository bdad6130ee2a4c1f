from dataclasses import replace

import pytest

from eval import metrics
from eval.corpora.inline import parse
from eval.gold import UNCLASSED
from eval.metrics import Counts
from eval.predictions import Prediction
from npe import Edit

PIES = parse("She baked ten {pies} and sold [six:cardinal].")
FILL = Edit(31, 31, " pies")
AGE = parse("He is [42:cardinal age].")


def at(document, words, kind="noun", **fields):
    start = document.text.index(words)
    return Prediction(kind, start, start + len(words), **fields)


def score(document, *predictions):
    return metrics.score([document], [predictions])


def with_site(document, **fields):
    return replace(document, sites=(replace(document.sites[0], **fields),))


def rounded(counts):
    return round(counts.precision, 2), round(counts.recall, 2), round(counts.f1, 2)


def test_the_papers_detection_counts_give_its_figures():
    predictions = [[at(PIES, "six")]] * 36 + [[at(PIES, "six"), at(PIES, "ten")]] * 29 + [[]] * 11
    detection = metrics.score([PIES] * 76, predictions)["detection"]
    assert detection == Counts(right=65, proposed=94, gold=76)
    assert rounded(detection) == (69.15, 85.53, 76.47)


def test_the_papers_resolution_figures_fit_26_right_of_33_and_41():
    assert rounded(Counts(26, 33, 41)) == (78.79, 63.41, 70.27)


def test_figures_without_a_denominator_are_undefined():
    assert (Counts().precision, Counts().recall, Counts().f1) == (None, None, None)


@pytest.mark.parametrize(
    ("words", "right"), [("six", 1), ("sold six.", 1), ("x", 1), ("si", 0), (".", 0)]
)
def test_a_prediction_matches_when_it_covers_the_last_character(words, right):
    assert score(PIES, at(PIES, words))["detection"] == Counts(right, 1, 1)


def test_a_gold_site_matches_once():
    assert score(PIES, at(PIES, "six"), at(PIES, "sold six"))["detection"] == Counts(1, 2, 1)


@pytest.mark.parametrize("predictions", [[], [at(PIES, "six", head="pies", edit=FILL)]])
def test_unsure_sites_count_neither_way(predictions):
    assert set(score(with_site(PIES, unsure=True), *predictions).values()) == {Counts()}


def test_unlabelled_kinds_are_not_scored():
    assert score(PIES, at(PIES, "sold", "verb"))["detection"] == Counts(0, 0, 1)


def test_a_site_of_the_wrong_kind_is_false():
    document = replace(PIES, kinds=("noun", "one"))
    assert score(document, at(PIES, "six", "one"))["detection"] == Counts(0, 1, 1)


def test_unmarked_words_are_no_negatives_without_exhaustive_labels():
    document = replace(PIES, exhaustive=False)
    assert score(document, at(PIES, "ten"), at(PIES, "six"))["detection"] == Counts(1, 1, 1)


@pytest.mark.parametrize(
    ("document", "prediction", "resolution", "end_to_end"),
    [
        (PIES, at(PIES, "six", head="Pie"), Counts(1, 1, 1), Counts(1, 1, 1)),
        (PIES, at(PIES, "six", head="She"), Counts(0, 1, 1), Counts(0, 1, 1)),
        (PIES, at(PIES, "six"), Counts(0, 0, 1), Counts(0, 0, 1)),
        (PIES, at(PIES, "ten", head="pies"), Counts(), Counts(0, 1, 1)),
        (AGE, at(AGE, "42", head="He"), Counts(0, 1, 0), Counts(0, 1, 0)),
        (with_site(AGE, exophoric=None), at(AGE, "42", head="He"), Counts(), Counts()),
    ],
    ids=["right", "wrong", "none", "false site", "exophoric", "answer unknown"],
)
def test_antecedents(document, prediction, resolution, end_to_end):
    scores = score(document, prediction)
    assert (scores["resolution"], scores["end_to_end"]) == (resolution, end_to_end)


def judged(document, *accept, **fields):
    return replace(with_site(document, **{"accept": accept, **fields}), judges_rewrites=True)


GAP = judged(PIES, "six (apple) pies")
PEN = judged(parse("An {awl}? I have [one:cardinal]."), "an awl")
NOT = judged(parse("{Tired}? I [am:be] not."), "am not tired")


@pytest.mark.parametrize(
    ("document", "words", "edit", "counts"),
    [
        (GAP, "six", FILL, Counts(1, 1, 1)),
        (GAP, "six", Edit(28, 31, "Six apple-pies"), Counts(1, 1, 1)),
        (GAP, "six", Edit(31, 31, " pie"), Counts(0, 1, 1)),
        (GAP, "six", Edit(31, 31, "pies"), Counts(0, 1, 1)),
        (GAP, "six", None, Counts(0, 0, 1)),
        (GAP, "ten", Edit(13, 13, " pies"), Counts(0, 1, 1)),
        (judged(PIES), "six", FILL, Counts(0, 1, 0)),
        (judged(PIES, unsure=True), "six", FILL, Counts(0, 1, 0)),
        (judged(PIES, accept=None), "six", FILL, Counts()),
        (PIES, "ten", FILL, Counts()),
        (PEN, "one", Edit(15, 18, "a awl"), Counts(1, 1, 1)),
        (PEN, "one", Edit(18, 18, " awl"), Counts(0, 1, 1)),
        (NOT, "am", Edit(15, 15, " tired"), Counts(1, 1, 1)),
        (NOT, "am", Edit(11, 11, " tired"), Counts(0, 1, 1)),
    ],
)
def test_rewrites_are_judged_by_the_text_that_results(document, words, edit, counts):
    predicted = at(document, words, document.kinds[0], edit=edit)
    assert score(document, predicted)["rewrites"] == counts


def test_an_optional_gap_counts_towards_the_share_right_but_not_coverage():
    documents = [judged(PIES, "six pies", optional=True), GAP]
    counts = metrics.score(documents, [[at(PIES, "six", edit=FILL)], []])["rewrites"]
    assert (counts.precision, counts.recall) == (100, 0)


def test_a_right_sentence_is_right_whatever_kind_the_site_was_given():
    document = replace(GAP, kinds=("noun", "one"))
    assert score(document, at(PIES, "six", "one", edit=FILL))["rewrites"] == Counts(1, 1, 1)


def test_a_rejected_word_is_a_negative_without_exhaustive_labels():
    document = replace(GAP, exhaustive=False, rejected=((10, 13),))
    scores = score(document, at(PIES, "ten", edit=Edit(13, 13, " pies")), at(PIES, "She"))
    assert scores["detection"] == scores["rewrites"] == Counts(0, 1, 1)


def test_an_unmarked_others_counts_neither_way():
    document = parse("I saw others.", kinds=("one",))
    assert score(document, at(document, "others", "one"))["detection"] == Counts()


@pytest.mark.parametrize(
    ("gold", "predicted", "counts"),
    [
        ("age", "age", Counts(1, 1, 1)),
        ("age", "time", Counts(0, 1, 1)),
        ("age", None, Counts(0, 0, 1)),
        (UNCLASSED, "age", Counts()),
    ],
)
def test_exophoric_class(gold, predicted, counts):
    scores = score(with_site(AGE, exophoric=gold), at(AGE, "42", exophoric=predicted))
    assert scores["exophoric_class"] == counts


def test_calibration():
    scores = {"six": 1.0, "ten": 0.9, "She": 0.55, "and": None}
    outcomes = metrics.judge(PIES, [at(PIES, word, score=p) for word, p in scores.items()])
    bands = metrics.calibration(outcomes)
    assert [(b.low, b.sites, b.share_real) for b in bands] == [(0.5, 1, 0), (0.9, 2, 0.5)]
    assert metrics.calibration_error(bands) == pytest.approx((0.55 + 2 * 0.45) / 3)
