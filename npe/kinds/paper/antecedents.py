"""The paper's antecedent: the noun under the nearest modifier that has the licensor's tag."""

import math
from collections.abc import Sequence
from functools import partial

from npe import syntax
from npe.english import words
from npe.kinds.nominal.licensors import Remnant
from npe.scoring.statements import quote, state_all
from npe.stages import Candidate, Phrase, Scores
from npe.text.passage import Sentence, Word


def candidates(site: Remnant, scope: Sequence[Sentence]) -> list[Candidate]:
    """The nouns of the site's own sentence under such a modifier, the nearest first."""
    licensor, tag = site.word, _tag(site.word)
    modifiers = [word for word in site.sentence.words if word.tag == tag and word is not licensor]
    modifiers.sort(key=lambda word: abs(word.i - licensor.i))
    in_text = [
        Candidate(Phrase(noun, syntax.compound_start(noun), noun), syntax.lemma(noun))
        for noun in map(_modified, modifiers)
        if syntax.is_noun(noun)
    ]
    return in_text or [Candidate(None, "other")]


class NearestParallelModifier:
    """The first candidate is certain."""

    def score(self, batch: Sequence[tuple[Remnant, Sequence[Candidate]]]) -> list[Scores]:
        return [_first_of(site, candidates) for site, candidates in batch]


def _first_of(site: Remnant, candidates: Sequence[Candidate]) -> Scores:
    nearest, *further = candidates
    reason = partial(_reason, nearest.phrase)
    return Scores([0.0] + [-math.inf] * len(further), lambda _: state_all([reason], site))


def _reason(phrase: Phrase | None, site: Remnant) -> str:
    alike = f"modifier that is tagged like {quote(site.word)}"
    if phrase is None:
        return f"No noun of the sentence has a {alike}."
    return f"{quote(phrase.head)} has the nearest {alike}."


def _tag(licensor: Word) -> str:
    """The paper pairs a bare *his* with *my*, though the tagger gives them different tags."""
    return "PRP$" if licensor.lower in words.POSSESSIVE_PRONOUNS.keys() - {"own"} else licensor.tag


def _modified(modifier: Word) -> Word:
    """The *'s* of "Ana's bike" hangs from Ana, who modifies the bike."""
    return modifier.head.head if modifier.tag == "POS" else modifier.head
