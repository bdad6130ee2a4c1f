"""Each way that filling can end, and what the filler is shown."""

from dataclasses import replace

import pytest

from npe import Edit, pipeline, request
from npe.kinds.nominal.fill.filler import NounFiller
from npe.options import Options
from npe.pipeline import Pipeline
from npe.pipeline.fill import DOUBTFUL_WORDING, fill
from npe.request import Request
from npe.scoring.encoders.blend import BlendedJudge, Terms
from npe.stages import Refusal
from npe.text.parse.model import ModelParser

PIES = "She baked ten pies and sold six."
PARSER = ModelParser()


def analyse(rules, text, salience=None, **options):
    pieces = list(Request(text, salience=salience).pieces())
    found = Pipeline(list(rules), PARSER, Options(**options)).analyse(pieces)
    return [site for sites in found for site in sites]


@pytest.fixture
def outcome(stub_rules, monkeypatch):
    """What the fill step returns for the last site of a text."""

    def outcome(text, **keywords):
        returned = []
        monkeypatch.setattr(
            pipeline, "fill", lambda gap: returned.append(fill(gap)) or returned[-1]
        )
        site = analyse(stub_rules.values(), text, **keywords)[-1]
        assert site.edit == (None if isinstance(returned[-1], Refusal) else returned[-1])
        assert bool(site.held_back) == bool(site.fill and not site.edit)
        return returned[-1]

    return outcome


def test_a_sure_site_gets_an_edit(outcome):
    assert outcome(PIES) == Edit(31, 31, " pies")


@pytest.mark.parametrize(
    ("text", "keywords", "rule"),
    [
        ("She sold six.", {}, "no_antecedent"),
        (PIES, {"min_confidence": 0.995}, "low_confidence"),
        (PIES, {"salience": {"pie": 1, "cake": 99}, "min_confidence": 0.6}, "not_salient"),
        (f"```\n{PIES}\n```", {}, "protected_text"),
        ("Did he open https://example.org/a today? He did.", {}, "address_in_antecedent"),
        ("I need scissors. She has one.", {}, "plural_without_singular"),
        ("Do you want some tea? I don't.", {}, "polarity_item"),
    ],
)
def test_a_refusal_names_its_rule(outcome, text, keywords, rule):
    assert outcome(text, **keywords).rule == rule


@pytest.mark.parametrize(
    ("wordings", "edit", "held_back"),
    [
        ({"leave": 0.1, "insert": 0.8, "article": 0.1}, Edit(29, 29, " pie"), None),
        ({"leave": 0.1, "insert": 0.1, "article": 0.8}, Edit(26, 29, "a pie"), None),
        ({"leave": 0.6, "insert": 0.3, "article": 0.1}, None, DOUBTFUL_WORDING.reason),
    ],
)
def test_a_model_may_choose_the_wording_or_leave_the_gap(stub_rules, wordings, edit, held_back):
    noun = stub_rules["noun"]

    class WithWordings:
        def score(self, batch):
            return [scores._replace(wordings=wordings) for scores in noun.ranker.score(batch)]

    rules = [replace(noun, ranker=WithWordings(), judge=BlendedJudge(None, Terms(0, 1, 0)))]
    [site] = analyse(rules, "She baked pies, and I ate one.", min_confidence=0.5)
    assert (site.edit, site.held_back) == (edit, held_back)
    assert site.confidence == pytest.approx(0.99, abs=0.01)


def test_a_fence_protects_a_piece_that_cannot_see_it(outcome, monkeypatch):
    monkeypatch.setattr(request, "PIECE_CHARACTERS", 1_000)
    text = "```\n" + "x\n\n" * 2_000 + PIES
    assert "`" not in list(Request(text).pieces())[-1].text
    assert outcome(text).rule == "protected_text"


def test_the_filler_sees_the_other_sites_of_its_sentence_alone(stub_rules):
    seen = {}

    class Watcher(NounFiller):
        def rewrite(self, site, phrase, others, *rest):
            seen[site.form] = [(other.kind, other.licensor.form) for other in others]
            return super().rewrite(site, phrase, others, *rest)

    rules = [replace(stub_rules["noun"], filler=Watcher()), stub_rules["verb"]]
    analyse(rules, "She baked pies. Ana sold six, Ben sold two, but I didn't. We ate three.")
    assert seen == {
        "six": [("noun", "two"), ("verb", "did")],
        "two": [("noun", "six"), ("verb", "did")],
        "three": [],
    }


def test_a_word_that_two_kinds_claim_is_one_site(stub_rules):
    text = "I sold the blue cup and kept the red one."
    noun, one = stub_rules["noun"], stub_rules["one"]
    assert [len(analyse(rules, text)) for rules in ([noun], [one], [noun, one])] == [1, 1, 1]
