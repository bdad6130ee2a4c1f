"""Turning what the stages decided into a `Site`, in the user's offsets."""

from collections.abc import Sequence
from typing import cast

from npe.readings.sites import MIN_READING
from npe.scoring.statements import name_of, quote_phrase
from npe.site import OF_ANTECEDENT, Antecedent, Category, Edit, Kind, Reading, Site
from npe.stages import Candidate, Choice, Filler, L, Phrase, Refusal, Resolution

SCORE_DIGITS = 4
ONLY_PATTERNS = "Only the pattern of the nearby words and tags suggests a gap."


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
        reasons=_reasons(site),
        readings=readings,
        edit=None if isinstance(filled, Refusal) else filled,
        confidence=round(site.confidence, SCORE_DIGITS),
        held_back=filled.reason if phrase and isinstance(filled, Refusal) else None,
    )


def _reasons(site: Resolution[L]) -> tuple[str, ...]:
    of_site = site.verdict.reasons() or [ONLY_PATTERNS]
    of_antecedent = site.ranking.reasons() or [_failing_reasons(site.ranking.choices)]
    rival = _rival(site.ranking.choices)
    return (*of_site, *(OF_ANTECEDENT + why for why in (*of_antecedent, *rival)))


def _failing_reasons(choices: Sequence[Choice]) -> str:
    if phrase := choices[0].phrase:
        return f"Only patterns of words and tags favour {quote_phrase(phrase)}."
    return "No phrase nearby is as likely." if choices[1:] else "The text nearby has no candidate."


def _rival(choices: Sequence[Choice]) -> list[str]:
    if len(choices) < 2:
        return []
    phrase, key, probability = choices[1]
    # The readings leave out so weak a rival, and an exact figure would disagree with theirs.
    figure = f"{probability:.2f}" if probability >= MIN_READING else f"below {MIN_READING}"
    return [f"The nearest rival is {name_of(Candidate(phrase, key))} (probability {figure})."]


def _antecedent(phrase: Phrase) -> Antecedent:
    _, _, head = phrase.whole_head.locate()
    return Antecedent(*phrase.locate(), head, phrase.head.sentence.passage.turn)
