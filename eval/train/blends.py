"""Fitting how far to trust an encoder against the scorer before it, on held-out text."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from eval.gold import GoldDocument
from eval.train.linear import fit_logistic, fit_softmax
from eval.train.rules import Judged, drafted_by, judged
from npe.scoring.encoders import tiers
from npe.scoring.encoders.blend import BlendedJudge, Encoder, Terms
from npe.scoring.fitted import LinearRuleSet
from npe.stages import Ranker, Stages
from npe.text.parse import Parser

EVEN = Terms(0.5, 0.5, 0.0)
STRENGTH = 10.0
Blends = dict[str, dict[str, tiers.Blend]]
"""By encoder and kind."""


def fit(
    documents: Sequence[GoldDocument],
    rules: LinearRuleSet,
    encoders: Sequence[Encoder],
    parser: Parser,
) -> Blends:
    found = [pair for document in documents for pair in judged(document, rules, parser)]
    blends: Blends = {encoder.name: {} for encoder in encoders}
    for linear in rules:
        sites = [each for stages, each in found if stages is linear]
        stages: Stages[Any] = linear
        for encoder in encoders:
            detector, ranker = _detector(stages, encoder, sites), _ranker(stages, encoder, sites)
            judge = _judge(stages, tiers.ranker(stages, encoder, ranker), sites)
            terms = {"detector": detector, "ranker": ranker, "judge": judge}
            blend = {stage: weights._asdict() for stage, weights in terms.items()}
            blends[encoder.name][stages.kind] = blend
            stages = tiers.with_encoder(stages, encoder, blend)
    return blends


def _detector(stages: Stages[Any], encoder: Encoder, sites: Sequence[Judged]) -> Terms:
    blended = tiers.detector(stages, encoder, EVEN)
    sure = [site for site in sites if site.is_sure]
    verdicts = zip(sure, stages.detector.judge([site.licensor for site in sure]), strict=True)
    asked = [(site, verdict) for site, verdict in verdicts if blended.is_unsure(verdict.score)]
    rows = sparse.csr_matrix([blended.terms(site.licensor, verdict) for site, verdict in asked])
    return _terms(fit_logistic(rows, np.array([bool(site.gold) for site, _ in asked]), STRENGTH))


def _ranker(stages: Stages[Any], encoder: Encoder, sites: Sequence[Judged]) -> Terms:
    blended = tiers.ranker(stages, encoder, EVEN)
    resolved = [site for site in sites if site.candidates]
    scores = stages.ranker.score([(site.licensor, site.candidates) for site in resolved])
    rows, answers, sizes = [], [], []
    for (licensor, _, candidates, right, _), base in zip(resolved, scores, strict=True):
        if opinions := blended.opinions(licensor, candidates, base):
            lemmas = [candidate.lemma for candidate in candidates]
            terms = dict(zip(lemmas, opinions.terms, strict=True))
            good = {lemma for lemma, is_right in zip(lemmas, right, strict=True) if is_right}
            rows += terms.values()
            answers += [lemma in good for lemma in terms]
            sizes.append(len(terms))
    features = sparse.csr_matrix(rows, dtype=float)
    return _terms(fit_softmax(features, np.array(answers), np.array(sizes), STRENGTH))


def _judge(stages: Stages[Any], ranker: Ranker[Any], sites: Sequence[Judged]) -> Terms:
    resolved = [site for site in sites if site.candidates and site.gold and site.gold.antecedents]
    scores = ranker.score([(site.licensor, site.candidates) for site in resolved])
    drafts = (drafted_by(stages, site, each) for site, each in zip(resolved, scores, strict=True))
    asked = [(draft, is_right) for draft, is_right in filter(None, drafts) if draft.wordings]
    rows = sparse.csr_matrix([BlendedJudge(stages.judge, EVEN).terms(draft) for draft, _ in asked])
    return _terms(fit_logistic(rows, np.array([is_right for _, is_right in asked]), STRENGTH))


def _terms(weights: Any) -> Terms:
    return Terms(*(round(float(weight), 2) for weight in weights))
