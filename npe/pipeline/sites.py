"""Turning what the stages decided into a `Site`, in the user's offsets."""

from typing import cast

from npe.site import Antecedent, Category, Edit, Kind, Reading, Site
from npe.stages import Filler, L, Phrase, Refusal, Resolution

SCORE_DIGITS = 4


def site_of(
    site: Resolution[L], filler: Filler[L], readings: tuple[Reading, ...], filled: Edit | Refusal
) -> Site:
    licensor, phrase = site.licensor, site.antecedent
    return Site(
        cast(Kind, site.kind),
        cast(Category, licensor.category),
        *licensor.locate(),
        antecedent=_antecedent(phrase) if phrase else None,
        exophoric=None if phrase else site.ranking.choices[0].key,
        fill=filler.words(licensor, phrase) if phrase else None,
        score=round(site.verdict.score, SCORE_DIGITS),
        reasons=(*site.verdict.reasons, *(f"antecedent: {why}" for why in site.ranking.reasons)),
        readings=readings,
        edit=None if isinstance(filled, Refusal) else filled,
        confidence=round(site.confidence, SCORE_DIGITS),
        held_back=filled.reason if phrase and isinstance(filled, Refusal) else None,
    )


def _antecedent(phrase: Phrase) -> Antecedent:
    _, _, head = phrase.whole_head.locate()
    return Antecedent(*phrase.locate(), head, phrase.head.sentence.passage.turn)
