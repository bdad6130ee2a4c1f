"""Choosing the words that a gap repeats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol

from npe.english import syntax
from npe.evidence import Evidence, Weights, softmax
from npe.filters import L, L_contra
from npe.text.passage import Sentence, Word

REASONS = 3


class Phrase(NamedTuple):
    """The words from `first` to `last` of one sentence."""

    head: Word
    first: Word
    last: Word

    @property
    def text(self) -> str:
        return self.head.sentence.text[self.first.start : self.last.end]

    @property
    def words(self) -> Sequence[Word]:
        return self.head.sentence.words[self.first.i : self.last.i + 1]

    @property
    def whole_head(self) -> "Phrase":
        """The head as it is written, though the parser splits *T-shirt* at the hyphen."""
        first = last = self.head
        while first.i > self.first.i and syntax.is_hyphen(first.before):
            first = first.before.before
        while last.i < self.last.i and syntax.is_hyphen(last.after):
            last = last.after.after
        return Phrase(self.head, first, last)


class Option(NamedTuple):
    """A phrase of the text or, if None, the exophoric class that `meaning` names.

    Phrases with the same `meaning` are mentions of one word, and pool their probability.
    """

    phrase: Phrase | None
    meaning: str
    evidence: Evidence


class Choice(NamedTuple):
    phrase: Phrase | None
    meaning: str
    probability: float


class Ranking(NamedTuple):
    choices: Sequence[Choice]
    """Best first. Exactly one may lack a phrase: it stands for everything outside the text."""
    reasons: Sequence[str]
    guesses: Sequence[tuple[str, float]] = ()
    """Words from outside the text, each with its share of the choice that lacks a phrase."""


class Selector(Protocol[L_contra]):
    def scope(self, site: L_contra) -> Sequence[Sentence]:
        """The sentences that must be parsed before `rank`."""

    def rank(self, sites: Sequence[L_contra]) -> list[Ranking]: ...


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
        return Ranking(choices, self.weights.strongest(ranked[0][0].evidence, REASONS))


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
