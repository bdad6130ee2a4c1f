"""Linear models over named rules: a detector, a ranker, and their fitted weights."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Generic, NamedTuple

from npe.scoring.rules import Rules
from npe.stages import Choice, L, Phrase, Ranking, Verdict
from npe.text.passage import Sentence

DETECTOR_REASONS = 4
RANKER_REASONS = 3
WEIGHTS = Path(__file__).with_name("weights")


class Evidence(NamedTuple):
    """Rules that fired, and the groups whose weights count for them.

    A rule weighs the sum of its weights in each group, so that a narrow group such as
    "cardinal" need only say how it differs from a broad one such as "any".
    """

    groups: tuple[str, ...]
    fired: Sequence[str]


class Weights:
    """A linear model as plain data: group, then rule, then weight."""

    def __init__(self, name: str, tables: dict[str, dict[str, float]]) -> None:
        self.name = name
        self.tables = tables

    def total(self, evidence: Evidence) -> float:
        total = 0.0
        for group in evidence.groups:
            if table := self.tables.get(group):
                total += sum(map(table.get, evidence.fired, repeat(0.0)))
        return total

    def strongest(self, evidence: Evidence, count: int) -> list[str]:
        """The rules that weigh most in favour."""
        weight = dict.fromkeys(evidence.fired, 0.0)
        for group in evidence.groups:
            table = self.tables.get(group, {})
            for rule in weight:
                weight[rule] += table.get(rule, 0.0)
        in_favour = [rule for rule in evidence.fired if weight[rule] > 0]
        return sorted(in_favour, key=weight.__getitem__, reverse=True)[:count]


@cache
def shipped(name: str) -> Weights:
    """Weights that `python -m eval.train` fitted."""
    return Weights(name, json.loads((WEIGHTS / f"{name}.json").read_text("utf-8")))


def sigmoid(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)


def softmax(logits: Sequence[float]) -> list[float]:
    top = max(logits)
    odds = [math.exp(logit - top) for logit in logits]
    total = sum(odds)
    return [each / total for each in odds]


@dataclass(frozen=True)
class WeightedDetector(Generic[L]):
    """Vetoes first; then logistic regression over the cues that fire."""

    vetoes: Rules[L]
    cues: Rules[L]
    groups: Callable[[L], tuple[str, ...]]
    weights: Weights

    def judge(self, licensors: Sequence[L]) -> list[Verdict]:
        return [self._judge(licensor) for licensor in licensors]

    def evidence(self, licensor: L) -> Evidence:
        return Evidence(self.groups(licensor), self.cues.fire(licensor))

    def _judge(self, licensor: L) -> Verdict:
        if veto := self.vetoes.first(licensor):
            return Verdict(0.0, [veto])
        evidence = self.evidence(licensor)
        score = sigmoid(self.weights.total(evidence))
        return Verdict(score, self.weights.strongest(evidence, DETECTOR_REASONS))


class Option(NamedTuple):
    """A phrase of the text or, if None, the exophoric class that `meaning` names.

    Phrases with the same `meaning` are mentions of one word, and pool their probability.
    """

    phrase: Phrase | None
    meaning: str
    evidence: Evidence


@dataclass(frozen=True)
class WeightedSelector(Generic[L]):
    """One softmax over the phrases within reach and the exophoric classes."""

    options: Callable[[L, Sequence[Sentence]], list[Option]]
    reach: int
    """How many characters back an antecedent may lie, in whole sentences."""
    weights: Weights

    def scope(self, site: L) -> list[Sentence]:
        """The site's sentence, then earlier ones."""
        sentences, distance = [site.sentence], site.start
        for sentence in site.sentence.earlier():
            if distance > self.reach:
                break
            sentences.append(sentence)
            distance += len(sentence.text)
        return sentences

    def rank(self, sites: Sequence[L]) -> list[Ranking]:
        offered = (self.options(site, self.scope(site)) for site in sites)
        return [self.ranking(options, self.logits(options)) for options in offered]

    def logits(self, options: Sequence[Option]) -> list[float]:
        return [self.weights.total(option.evidence) for option in options]

    def ranking(self, options: Sequence[Option], logits: Sequence[float]) -> Ranking:
        ranked = pool(options, softmax(logits))
        choices = [Choice(option.phrase, option.meaning, mass) for option, mass in ranked]
        return Ranking(choices, self.weights.strongest(ranked[0][0].evidence, RANKER_REASONS))


def pool(options: Sequence[Option], probabilities: Sequence[float]) -> list[tuple[Option, float]]:
    """Each meaning's likeliest option, with the probability of them all; best first."""
    pooled: dict[str | None, tuple[Option, float]] = {}
    for probability, option in sorted(
        zip(probabilities, options, strict=True), key=lambda p: -p[0]
    ):
        key = option.phrase and option.meaning
        best, mass = pooled.get(key, (option, 0.0))
        pooled[key] = best, mass + probability
    return sorted(pooled.values(), key=lambda entry: -entry[1])
