"""Asking an encoder where another scorer is unsure, and weighing the two answers."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import mul
from typing import Generic, NamedTuple, Protocol

from npe.scoring.encoders import windows
from npe.scoring.encoders.prompts import Answer, Prompt
from npe.scoring.probability import logit, pool, sigmoid, softmax
from npe.scoring.statements import name_of
from npe.stages import Candidate, Detector, Draft, Judge, L, Licensor, Ranker, Scores, Verdict

CLEAR_RISE = 0.2
"""An encoder that adds this much probability has settled the matter, and the reasons say so."""
MIN_PROBABILITY = 1e-5


class Encoder(Protocol):
    name: str

    def ask(self, prompt: Prompt) -> Answer: ...


class Terms(NamedTuple):
    """What a blend weighs, or its weights. The first two are log odds or log probabilities."""

    base: float
    encoder: float
    bias: float

    def weighed(self, weights: "Terms") -> float:
        return float(sum(map(mul, self, weights)))


@dataclass(frozen=True)
class BlendedDetector(Generic[L]):
    kind: str
    base: Detector[L]
    encoder: Encoder
    is_unsure: Callable[[float], bool]
    weights: Terms

    def judge(self, licensors: Sequence[L]) -> list[Verdict]:
        return list(map(self._judge, licensors, self.base.judge(licensors)))

    def terms(self, licensor: L, verdict: Verdict) -> Terms:
        answer = self.encoder.ask(windows.plain(self.kind, licensor))
        return Terms(logit(verdict.score), answer.site, 1.0)

    def _judge(self, licensor: L, verdict: Verdict) -> Verdict:
        if not self.is_unsure(verdict.score):
            return verdict
        terms = self.terms(licensor, verdict)
        before, score = verdict.score, sigmoid(terms.weighed(self.weights))
        has_decided = before < 0.5 and round(score, 2) > round(before, 2)
        if terms.encoder <= terms.base or not (has_decided or score - before >= CLEAR_RISE):
            return Verdict(score, verdict.reasons)
        return Verdict(
            score, lambda: [_raised(self.encoder, "a gap", before, score), *verdict.reasons()]
        )


class Opinions(NamedTuple):
    """For each candidate: the terms of its lemma, and its log share among that lemma's mentions."""

    terms: Sequence[Terms]
    shares: Sequence[float]
    answer: Answer


@dataclass(frozen=True)
class BlendedRanker(Generic[L]):
    """It blends lemmas, since the two scorers may favour different mentions of the same one."""

    kind: str
    base: Ranker[L]
    encoder: Encoder
    is_unsure: Callable[[Candidate, float], bool]
    """From the base's best candidate and the probability of its lemma."""
    weights: Terms

    def score(self, batch: Sequence[tuple[L, Sequence[Candidate]]]) -> list[Scores]:
        scored = zip(batch, self.base.score(batch), strict=True)
        return [self._score(licensor, candidates, base) for (licensor, candidates), base in scored]

    def opinions(
        self, licensor: L, candidates: Sequence[Candidate], base: Scores
    ) -> Opinions | None:
        """None where the encoder need not be asked."""
        by_base = softmax(base.logits)
        best, probability = pool(candidates, by_base)[0]
        if len(candidates) == 1 or not self.is_unsure(candidates[best], probability):
            return None
        answer, by_encoder = _ask(self.encoder, self.kind, licensor, candidates)
        both = [
            math.sqrt(p * q) + MIN_PROBABILITY for p, q in zip(by_base, by_encoder, strict=True)
        ]
        pooled = [_by_lemma(candidates, each) for each in (by_base, by_encoder, both)]
        terms = [
            Terms(_log(p), _log(q), candidate.phrase is not None)
            for candidate, p, q in zip(candidates, *pooled[:2], strict=True)
        ]
        shares = [math.log(own / total) for own, total in zip(both, pooled[2], strict=True)]
        return Opinions(terms, shares, answer)

    def _score(self, licensor: L, candidates: Sequence[Candidate], base: Scores) -> Scores:
        if not (opinions := self.opinions(licensor, candidates, base)):
            return base
        terms, shares, answer = opinions
        logits = [t.weighed(self.weights) + share for t, share in zip(terms, shares, strict=True)]
        wordings = {
            name: (p + base.wordings.get(name, p)) / 2 for name, p in answer.wordings.items()
        }
        return Scores(
            logits,
            lambda i: [*self._credit(candidates, terms, logits, i), *base.reasons(i)],
            guesses=answer.guesses,
            wordings=wordings,
        )

    def _credit(
        self,
        candidates: Sequence[Candidate],
        terms: Sequence[Terms],
        logits: Sequence[float],
        i: int,
    ) -> list[str]:
        """What the encoder did for a candidate, if it changed or clearly settled the choice."""
        best, after = pool(candidates, softmax(logits))[0]
        if candidates[best].lemma != candidates[i].lemma or terms[i].encoder <= terms[i].base:
            return []
        favourite = max(range(len(terms)), key=lambda each: terms[each].base)
        if terms[favourite].base > terms[i].base:
            other = name_of(candidates[favourite])
            return [f"The {self.encoder.name} encoder decided: without it, {other} would have won."]
        before = math.exp(terms[i].base)
        is_clear = after - before >= CLEAR_RISE
        return [_raised(self.encoder, "this choice", before, after)] if is_clear else []


@dataclass(frozen=True)
class BlendedJudge(Generic[L]):
    """The encoder gave its view of the wording when it was asked for the antecedent."""

    base: Judge[L] | None
    weights: Terms

    def log_odds(self, draft: Draft[L]) -> float:
        terms = self.terms(draft)
        return terms.weighed(self.weights) if draft.wordings else terms.base

    def terms(self, draft: Draft[L]) -> Terms:
        share = draft.rewrite.share_of(draft.wordings)
        by_base = self.base.log_odds(draft) if self.base else 0.0
        return Terms(by_base, _log(share) - _log(1 - share), 1.0)


def _ask(
    encoder: Encoder, kind: str, licensor: Licensor, candidates: Sequence[Candidate]
) -> tuple[Answer, list[float]]:
    """The encoder's answer, and from it each candidate's probability."""
    cloze = windows.Cloze(kind, licensor)
    answer = encoder.ask(cloze.prompt)
    positions = [phrase and cloze.position_of(phrase.head) for phrase, _ in candidates]
    unseen = sum(bool(c.phrase) and p is None for c, p in zip(candidates, positions, strict=True))

    def probability(candidate: Candidate, position: int | None) -> float:
        if candidate.phrase is None:
            return answer.outside[candidate.key]
        token = 0 if position is None else bisect_right(answer.ends, position)
        if 0 < token < len(answer.ends):
            return answer.tokens[token]
        return answer.outside["earlier"] / max(1, unseen)

    found = list(map(probability, candidates, positions))
    # What it gives to words that are no candidates counts against all of those that are.
    found[-1] += max(0.0, 1 - sum(found))
    return answer, found


def _by_lemma(candidates: Sequence[Candidate], values: Sequence[float]) -> list[float]:
    totals: defaultdict[str | None, float] = defaultdict(float)
    for candidate, value in zip(candidates, values, strict=True):
        totals[candidate.lemma] += value
    return [totals[candidate.lemma] for candidate in candidates]


def _log(probability: float) -> float:
    return math.log(probability + MIN_PROBABILITY)


def _raised(encoder: Encoder, what: str, before: float, after: float) -> str:
    figures = f"from {before:.2f} to {after:.2f}"
    return f"The {encoder.name} encoder raised the probability of {what} {figures}."
