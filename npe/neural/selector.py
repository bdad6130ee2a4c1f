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
from npe.scoring.linear import Option, WeightedSelector, pool, softmax
from npe.stages import Choice, Ranking
from npe.text.passage import Sentence

# To save time, the model is not asked where the rules give a noun this probability.
SURE = 0.98
MIN_PROBABILITY = 1e-7


class Case(NamedTuple):
    """A site with its options, and the rules' log probability of each."""

    site: Remnant
    options: Sequence[Option]
    by_rules: list[float]

    @classmethod
    def of(cls, site: Remnant, rules: WeightedSelector[Remnant]) -> Self:
        options = rules.options(site, rules.scope(site))
        probabilities = softmax(rules.logits(options))
        return cls(site, options, [math.log(max(p, MIN_PROBABILITY)) for p in probabilities])

    @property
    def is_sure(self) -> bool:
        best, probability = pool(self.options, softmax(self.by_rules))[0]
        return best.phrase is not None and probability >= SURE

    def share(self, choice: Choice) -> float:
        """The probability that the rules alone give to a choice."""
        return next(
            probability
            for option, probability in pool(self.options, softmax(self.by_rules))
            if (option.phrase and option.meaning) == (choice.phrase and choice.meaning)
        )


@dataclass(frozen=True)
class NeuralSelector:
    """One softmax over the rules' own options."""

    rules: WeightedSelector[Remnant]
    model: LanguageModel

    def scope(self, site: Remnant) -> Sequence[Sentence]:
        return self.rules.scope(site)

    def rank(self, sites: Sequence[Remnant]) -> list[Ranking]:
        cases = [Case.of(site, self.rules) for site in sites]
        unsure = [case for case in cases if not case.is_sure]
        replies = self.model.ask([cloze(*case, self.model.vocabulary) for case in unsure])
        answered = {case.site: reply for case, reply in zip(unsure, replies, strict=True)}
        return [self._rank(case, answered.get(case.site)) for case in cases]

    def _rank(self, case: Case, reply: Reply | None) -> Ranking:
        if reply is None:
            return self.rules.ranking(case.options, case.by_rules)
        choices, reasons, _ = self.rules.ranking(case.options, reply.logits)
        best = choices[0]
        return Ranking(
            choices,
            [REASON, *reasons] if best.probability > case.share(best) else reasons,
            () if best.phrase else likely_nouns(reply.likely),
        )
