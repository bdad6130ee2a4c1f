"""Weighing an encoder against the rules, with an encoder that says what it is told to."""

import math
import re
from dataclasses import dataclass, field

import pytest

from npe.scoring.encoders.blend import BlendedDetector, BlendedRanker, Terms
from npe.scoring.encoders.prompts import OUTSIDE, Answer
from npe.scoring.probability import ranking
from npe.stages import Scores, Verdict


@dataclass
class Scripted:
    site: float = 0.0
    shares: dict = field(default_factory=dict)
    asked: list = field(default_factory=list)
    name = "scripted"

    def ask(self, prompt):
        self.asked.append(prompt)
        words = list(re.finditer(r"\w+", prompt.text))
        ends = [0, *(word.end() for word in words), len(prompt.text)]
        tokens = [0.0, *(self.shares.get(word[0], 0.0) for word in words), 0.0]
        outside = {name: self.shares.get(name, 0.0) for name in OUTSIDE}
        return Answer(self.site, ends, tokens, outside, {"leave": 0.25, "insert": 0.75})


@dataclass
class Constant:
    probability: float = 0.5

    def judge(self, licensors):
        return [Verdict(self.probability, ())] * len(licensors)

    def score(self, batch):
        return [Scores([0.0] * len(candidates), lambda _: ()) for _, candidates in batch]


@pytest.mark.parametrize(("by_rules", "blended", "calls"), [(0.5, 0.75, 1), (0.99, 0.99, 0)])
def test_the_encoder_is_asked_only_in_doubt(remnant_at, by_rules, blended, calls):
    encoder = Scripted(site=math.log(9))
    detector = BlendedDetector(
        "noun", Constant(by_rules), encoder, lambda score: score < 0.9, Terms(1.0, 0.5, 0.0)
    )
    [verdict] = detector.judge([remnant_at("She sold [six].")])
    assert (verdict.score, len(encoder.asked)) == (pytest.approx(blended), calls)


@pytest.fixture
def ranked(remnant_at, stub_rules):
    def ranked(marked, shares):
        site, stages = remnant_at(marked), stub_rules["noun"]
        scope = [site.sentence, *site.sentence.earlier()]
        candidates = stages.candidates(site, scope)
        encoder = Scripted(shares=shares)
        ranker = BlendedRanker("noun", Constant(), encoder, lambda *_: True, Terms(0.0, 1.0, 0.0))
        return ranking(candidates, *ranker.score([(site, candidates)]))

    return ranked


def shares_of(found):
    return {c.key: round(c.probability, 2) for c in found.choices if c.probability > 0.01}


def test_mentions_pool_what_the_encoder_gives_them(ranked):
    shares = {"pie": 0.3, "pies": 0.4, "boys": 0.2, "age": 0.1}
    found = ranked("She baked a pie. The boys ate the pies. She sold [six].", shares)
    assert shares_of(found) == {"pie": 0.7, "boy": 0.2, "age": 0.1}
    assert found.choices[0].phrase.text == "pies"
    assert found.wordings == {"leave": 0.25, "insert": 0.75}


def test_pointing_at_no_candidate_lowers_the_confidence(ranked):
    found = ranked("She baked pies and sold [six].", {"pies": 0.6, "baked": 0.4})
    assert shares_of(found) == {"pie": 0.6, "other": 0.4}


def test_a_noun_beyond_the_prompt_can_still_win(ranked):
    found = ranked(f"She baked pies. {'It was so. ' * 45}She sold [six].", {"earlier": 1.0})
    assert shares_of(found) == {"pie": 1.0}
