"""Ranking antecedents by the rules and by what the model would put in the gap."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from npe.kinds.nominal.licensors import Remnant
from npe.neural import REASON
from npe.neural.guesses import likely_nouns
from npe.neural.model import LanguageModel, Reply
from npe.neural.questions import cloze
from npe.scoring.probability import pool, softmax
from npe.stages import Candidate, Ranker, Scores

# To save time, the model is not asked where the rules give a noun this probability.
SURE = 0.98
MIN_PROBABILITY = 1e-7


class Case(NamedTuple):
    """A site with its candidates, and the rules' log probability of each."""

    site: Remnant
    options: Sequence[Candidate]
    by_rules: list[float]

    @classmethod
    def of(cls, site: Remnant, options: Sequence[Candidate], by_rules: Scores) -> Self:
        probabilities = softmax(by_rules.logits)
        return cls(site, options, [math.log(max(p, MIN_PROBABILITY)) for p in probabilities])

    @property
    def is_sure(self) -> bool:
        best, probability = pool(self.options, softmax(self.by_rules))[0]
        return self.options[best].phrase is not None and probability >= SURE

    def share(self, choice: Candidate) -> float:
        """The probability that the rules alone give to a choice."""
        return next(
            probability
            for i, probability in pool(self.options, softmax(self.by_rules))
            if (self.options[i].phrase and self.options[i].key) == (choice.phrase and choice.key)
        )


@dataclass(frozen=True)
class NeuralSelector:
    rules: Ranker[Remnant]
    model: LanguageModel

    def score(self, batch: Sequence[tuple[Remnant, Sequence[Candidate]]]) -> list[Scores]:
        by_rules = self.rules.score(batch)
        cases = [Case.of(*pair, scores) for pair, scores in zip(batch, by_rules, strict=True)]
        unsure = [case for case in cases if not case.is_sure]
        replies = self.model.ask([cloze(*case, self.model.vocabulary) for case in unsure])
        answered = {case.site: reply for case, reply in zip(unsure, replies, strict=True)}
        return [
            _blend(case, scores, answered.get(case.site))
            for case, scores in zip(cases, by_rules, strict=True)
        ]


def _blend(case: Case, by_rules: Scores, reply: Reply | None) -> Scores:
    if reply is None:
        return Scores(case.by_rules, by_rules.reasons)
    winner, probability = pool(case.options, softmax(reply.logits))[0]
    best = case.options[winner]
    own = [REASON] if probability > case.share(best) else []
    guesses = () if best.phrase else likely_nouns(reply.likely)
    return Scores(reply.logits, lambda i: [*own, *by_rules.reasons(i)], guesses)
