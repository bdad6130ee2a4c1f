"""A site's reasons, with toy weights and a fake encoder."""

import re
from dataclasses import dataclass, replace

import pytest

from npe.kinds import default
from npe.options import Options
from npe.pipeline import Pipeline
from npe.request import Request
from npe.run import find_all
from npe.scoring.encoders.blend import BlendedDetector, BlendedRanker, Terms
from npe.scoring.encoders.prompts import OUTSIDE, Answer
from npe.scoring.linear import Weights
from npe.scoring.probability import logit
from npe.stages import Verdict

TEXT = "The boys baked pies and sold six."
NO_NOUN = 'No noun follows "six".'


def stages(score=0.9, pies=0.8):
    """The rules give the site this score, and share the rest of `pies` with the boys."""
    tables = {
        "noun-detector": {"any": {"overt_noun=none": logit(score)}},
        "nominal-ranker": {
            "any": {"recency=0 nouns back": logit(pies)},
            "exophoric": {"licensor=any": -50.0},
        },
    }
    return default.rule_set("noun", weights=lambda name: Weights(name, tables.get(name, {})))[0]


def reasons(rules, text=TEXT):
    [[site]] = find_all(Pipeline([rules], options=Options(min_score=0.45)), [Request(text)])
    return list(site.reasons)


def test_why_a_site_then_why_the_antecedent_then_its_rival():
    assert reasons(stages()) == [
        NO_NOUN,
        'antecedent: "Pies" is the nearest noun before the gap.',
        'antecedent: The nearest rival is "boys" (probability 0.20).',
    ]


def test_a_decision_that_no_worded_rule_favours_says_so():
    assert reasons(stages(score=0.5, pies=0.2))[:2] == [
        "Only the pattern of the nearby words and tags suggests a gap.",
        'antecedent: Only patterns of words and tags favour "boys".',
    ]


def test_a_site_with_no_candidate_has_no_rival():
    assert reasons(stages(), "I sold six.")[1:] == ["antecedent: The text nearby has no candidate."]


def test_a_licensor_that_is_not_reported_is_never_worded():
    class Doubter:
        def judge(self, licensors):
            return [Verdict(0.1, lambda: pytest.fail("worded")) for _ in licensors]

    pipeline = Pipeline([replace(stages(), detector=Doubter())])
    assert list(find_all(pipeline, [Request(TEXT)])) == [[]]


@dataclass
class FakeEncoder:
    name = "compact"
    score: float = 0.5
    pies: float = 0.5

    def ask(self, prompt):
        ends = [word.end() for word in re.finditer(r"\S+", prompt.text)]
        shares = {"pies": self.pies, "boys": 1 - self.pies}
        tokens = [shares.get(word, 0.0) for word in prompt.text.split()]
        return Answer(logit(self.score), ends, tokens, dict.fromkeys(OUTSIDE, 0.0), {})


def blended(rules, encoder, weights=(0.0, 1.0, 0.0)):
    """By default, the encoder has the whole say."""
    parts = encoder, lambda *_: True, Terms(*weights)
    return replace(
        rules,
        detector=BlendedDetector("noun", rules.detector, *parts),
        ranker=BlendedRanker("noun", rules.ranker, *parts),
    )


def of_encoder(statements):
    return [statement for statement in statements if "encoder" in statement]


@pytest.mark.parametrize(
    ("rules", "encoder", "is_credited"),
    [(0.44, 0.52, True), (0.6, 0.95, True), (0.8, 0.9, False), (0.9, 0.6, False)],
)
def test_the_encoder_is_credited_if_it_made_or_settled_the_site(rules, encoder, is_credited):
    said = reasons(blended(stages(score=rules), FakeEncoder(score=encoder, pies=0.8)))
    credit = f"The compact encoder raised the probability of a gap from {rules:.2f} to {encoder}."
    assert of_encoder(said) == [credit] * is_credited


@pytest.mark.parametrize(
    ("rules", "encoder", "credit"),
    [
        (0.8, 0.4, 'decided: without it, "pies" would have won.'),
        (0.55, 0.95, "raised the probability of this choice from 0.55 to 0.95."),
        (0.8, 0.9, None),
        (0.9, 0.6, None),
    ],
)
def test_the_encoder_is_credited_if_it_changed_or_settled_the_antecedent(rules, encoder, credit):
    said = reasons(blended(stages(pies=rules), FakeEncoder(score=0.9, pies=encoder)))
    assert of_encoder(said) == ([f"antecedent: The compact encoder {credit}"] if credit else [])


def test_the_encoder_gets_no_credit_for_the_blends_own_weights():
    rules = blended(stages(0.6, 0.6), FakeEncoder(0.55, 0.55), weights=(5.0, 1.0, 0.0))
    assert of_encoder(reasons(rules)) == []
