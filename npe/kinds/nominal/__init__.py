"""Noun phrase ellipsis and the count noun *one*."""

from npe.kinds.nominal.antecedents.candidates import REACH, candidates
from npe.kinds.nominal.antecedents.evidence import evidence
from npe.kinds.nominal.fill import acceptability
from npe.kinds.nominal.fill.filler import NounFiller, OneFiller
from npe.kinds.nominal.filters.constructions import CUES
from npe.kinds.nominal.filters.parallels import PROOFS
from npe.kinds.nominal.filters.surroundings import groups
from npe.kinds.nominal.filters.vetoes import NOUN_VETOES, ONE_VETOES
from npe.kinds.nominal.licensors import Remnant, noun_word_list, one_word_list, remnant
from npe.scoring.fitted import LinearStages
from npe.scoring.linear import LinearDetector, LinearJudge, LinearRanker, WeightsByName
from npe.scoring.rules import Rules
from npe.scoring.screen import Screen, WordList


def noun_stages(weights: WeightsByName) -> LinearStages[Remnant]:
    return _stages("noun", noun_word_list, NOUN_VETOES, NounFiller(), weights)


def one_stages(weights: WeightsByName) -> LinearStages[Remnant]:
    return _stages("one", one_word_list, ONE_VETOES, OneFiller(), weights)


def _stages(
    kind: str,
    word_list: WordList,
    vetoes: Rules[Remnant],
    filler: NounFiller,
    weights: WeightsByName,
) -> LinearStages[Remnant]:
    return LinearStages(
        kind=kind,
        screen=Screen(word_list, weights(f"{kind}-screen")),
        licensor=remnant,
        detector=LinearDetector(vetoes, CUES, groups, weights(f"{kind}-detector"), PROOFS),
        reach=REACH,
        candidates=candidates,
        ranker=LinearRanker(evidence, weights("nominal-ranker")),
        filler=filler,
        judge=LinearJudge(acceptability.CUES, acceptability.groups, weights("nominal-judge")),
    )
