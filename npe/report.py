"""Turning what the stages decided into a `Site`, in the user's offsets."""

from collections.abc import Mapping

from npe.readings.sites import from_ranking, from_salience
from npe.site import Antecedent, Edit, Site
from npe.stages import Filler, L, Phrase, Ranking, Stages, Verdict
from npe.text.normalise.markup import ADDRESS


def site_of(
    stages: Stages[L],
    licensor: L,
    verdict: Verdict,
    ranking: Ranking,
    min_confidence: float,
    salience: Mapping[str, float] | None,
) -> Site:
    best = ranking.choices[0]
    phrase = best.phrase
    is_confident = verdict.score * best.probability >= min_confidence
    fill = stages.filler.words(licensor, phrase) if phrase else None
    if salience is None:
        readings = from_ranking(stages.filler, licensor, ranking)
    else:
        readings = from_salience(stages.filler, licensor, phrase, salience)
        # The situation can veto a rewrite, but only the text can supply one.
        is_confident &= any(r.fill == fill and r.probability >= min_confidence for r in readings)
    return Site(
        stages.kind,
        licensor.category,
        *licensor.sentence.locate(licensor.start, licensor.end),
        antecedent=_antecedent(phrase) if phrase else None,
        exophoric=None if phrase else best.meaning,
        fill=fill,
        score=round(verdict.score, 4),
        reasons=(*verdict.reasons, *(f"antecedent: {reason}" for reason in ranking.reasons)),
        readings=readings,
        edit=_edit(stages.filler, licensor, phrase) if phrase and is_confident else None,
    )


def _antecedent(phrase: Phrase) -> Antecedent:
    sentence, whole = phrase.head.sentence, phrase.whole_head
    _, _, head = sentence.locate(whole.first.start, whole.last.end)
    start, end, text = sentence.locate(phrase.first.start, phrase.last.end)
    return Antecedent(start, end, text, head, sentence.passage.turn)


def _edit(filler: Filler[L], licensor: L, phrase: Phrase) -> Edit | None:
    rewrite = filler.rewrite(licensor, phrase)
    if rewrite is None or rewrite.text.count(ADDRESS) > _antecedent(phrase).text.count(ADDRESS):
        return None
    # An insertion goes right after the licensor, inside any markup that closes there.
    is_insertion = rewrite.start == rewrite.end
    start, end, _ = licensor.sentence.locate(rewrite.start - is_insertion, rewrite.end)
    return Edit(end if is_insertion else start, end, rewrite.text)
