"""Fitting how far to trust an encoder against the scorer before it, on held-out text."""

from collections.abc import Iterable, Iterator, Sequence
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
    sites_of = {s.kind: [each for stages, each in found if stages is s] for s in rules}
    current: list[Stages[Any]] = list(rules)
    blends: Blends = {}
    for encoder in encoders:
        detectors = [_detector(stages, encoder, sites_of[stages.kind]) for stages in current]
        rankers = [_ranker(stages, encoder, sites_of[stages.kind]) for stages in current]
        # Wrong rewrites are too few for each kind to have a blend of its own.
        judge = _judge(
            example
            for stages, weights in zip(current, rankers, strict=True)
            for example in _drafts(
                stages, tiers.ranker(stages, encoder, weights), sites_of[stages.kind]
            )
        )
        blends[encoder.name] = {
            stages.kind: {"detector": d._asdict(), "ranker": r._asdict(), "judge": judge._asdict()}
            for stages, d, r in zip(current, detectors, rankers, strict=True)
        }
        current = [tiers.with_encoder(s, encoder, blends[encoder.name][s.kind]) for s in current]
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
    rows: list[Terms] = []
    answers, sizes = [], []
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


def _drafts(
    stages: Stages[Any], ranker: Ranker[Any], sites: Sequence[Judged]
) -> Iterator[tuple[Terms, bool]]:
    resolved = [site for site in sites if site.candidates and site.gold and site.gold.antecedents]
    scores = ranker.score([(site.licensor, site.candidates) for site in resolved])
    drafts = (drafted_by(stages, site, each) for site, each in zip(resolved, scores, strict=True))
    for draft, is_right in filter(None, drafts):
        if draft.wordings:
            yield BlendedJudge(stages.judge, EVEN).terms(draft), is_right


def _judge(examples: Iterable[tuple[Terms, bool]]) -> Terms:
    rows, answers = zip(*examples, strict=True)
    return _terms(fit_logistic(sparse.csr_matrix(list(rows)), np.array(answers), STRENGTH))


def _terms(weights: Any) -> Terms:
    return Terms(*(round(float(weight), 2) for weight in weights))
