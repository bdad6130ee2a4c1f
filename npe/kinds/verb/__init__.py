"""Verb phrase ellipsis."""

from npe.kinds.verb.antecedents.candidates import REACH, candidates
from npe.kinds.verb.antecedents.evidence import evidence
from npe.kinds.verb.fill import acceptability
from npe.kinds.verb.fill.filler import VerbFiller
from npe.kinds.verb.filters.cues import CUES, groups
from npe.kinds.verb.filters.vetoes import VETOES
from npe.kinds.verb.licensors import MIN_LOGIT, Stranded, stranded, word_list
from npe.scoring.fitted import LinearStages
from npe.scoring.linear import LinearDetector, LinearJudge, LinearRanker, WeightsByName
from npe.scoring.screen import Screen


def verb_stages(weights: WeightsByName) -> LinearStages[Stranded]:
    return LinearStages(
        kind="verb",
        screen=Screen(word_list, weights("verb-screen"), MIN_LOGIT),
        licensor=stranded,
        detector=LinearDetector(VETOES, CUES, groups, weights("verb-detector")),
        reach=REACH,
        candidates=candidates,
        ranker=LinearRanker(evidence, weights("verb-ranker")),
        filler=VerbFiller(),
        judge=LinearJudge(acceptability.CUES, acceptability.groups, weights("verb-judge")),
    )
