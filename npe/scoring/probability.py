"""From any scorer's logits to probabilities."""

import math
from collections.abc import Sequence
from functools import partial

from npe.stages import Candidate, Choice, Ranking, Scores


def sigmoid(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def logit(probability: float) -> float:
    return math.log(probability / (1 - probability))


def softmax(logits: Sequence[float]) -> list[float]:
    top = max(logits)
    odds = [math.exp(each - top) for each in logits]
    total = sum(odds)
    return [each / total for each in odds]


def ranking(candidates: Sequence[Candidate], scores: Scores) -> Ranking:
    """One softmax over the phrases and the exophoric classes."""
    pooled = pool(candidates, softmax(scores.logits))
    choices = [Choice(*candidates[i], probability) for i, probability in pooled]
    winner, _ = pooled[0]
    return Ranking(choices, partial(scores.reasons, winner), scores.guesses, scores.wordings)


def pool(
    candidates: Sequence[Candidate], probabilities: Sequence[float]
) -> list[tuple[int, float]]:
    """The index of each lemma's likeliest mention, with the probability of all; best first.

    The exophoric classes are pooled as if they were one lemma.
    """
    pooled: dict[str | None, tuple[int, float]] = {}
    for i in sorted(range(len(candidates)), key=lambda i: -probabilities[i]):
        lemma = candidates[i].lemma
        best, mass = pooled.get(lemma, (i, 0.0))
        pooled[lemma] = best, mass + probabilities[i]
    return sorted(pooled.values(), key=lambda entry: -entry[1])
