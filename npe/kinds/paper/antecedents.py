"""The paper's antecedent: the noun under the nearest modifier that has the licensor's tag."""

from collections.abc import Sequence

from npe import syntax
from npe.english import words
from npe.kinds.nominal.licensors import Remnant
from npe.stages import Choice, Phrase, Ranking
from npe.text.passage import Sentence, Word


class NearestParallelModifier:
    def scope(self, site: Remnant) -> list[Sentence]:
        return [site.sentence]

    def rank(self, sites: Sequence[Remnant]) -> list[Ranking]:
        return [_rank(site.word) for site in sites]


def _rank(licensor: Word) -> Ranking:
    tag = _tag(licensor)
    modifiers = [
        word
        for word in licensor.sentence.words
        if word.tag == tag and word is not licensor and syntax.is_noun(_modified(word))
    ]
    if not modifiers:
        return Ranking([Choice(None, "other", 1.0)], [])
    noun = _modified(min(modifiers, key=lambda word: abs(word.i - licensor.i)))
    phrase = Phrase(noun, syntax.compound_start(noun), noun)
    return Ranking([Choice(phrase, syntax.lemma(noun), 1.0)], ["nearest_parallel_modifier"])


def _tag(licensor: Word) -> str:
    """The paper pairs a bare *his* with *my*, though the tagger gives them different tags."""
    return "PRP$" if licensor.lower in words.POSSESSIVE_PRONOUNS.keys() - {"own"} else licensor.tag


def _modified(modifier: Word) -> Word:
    """The *'s* of "Ana's bike" hangs from Ana, who modifies the bike."""
    return modifier.head.head if modifier.tag == "POS" else modifier.head
