"""The default rules, for running text."""

from collections.abc import Callable
from typing import Any

from npe.kinds.nominal.antecedents import candidates as nominal_antecedents
from npe.kinds.nominal.fill import NounFiller, OneFiller
from npe.kinds.nominal.filters import constructions, surroundings, vetoes
from npe.kinds.nominal.licensors import Remnant, noun_word_list, one_word_list, remnant
from npe.kinds.verb.antecedents import candidates as verb_antecedents
from npe.kinds.verb.fill.filler import VerbFiller
from npe.kinds.verb.filters import cues as verb_cues
from npe.kinds.verb.filters import vetoes as verb_vetoes
from npe.kinds.verb.licensors import MIN_LOGIT, Stranded, stranded, word_list
from npe.scoring.linear import WeightedDetector, WeightedSelector, Weights, shipped
from npe.scoring.rules import Rules
from npe.scoring.screen import Screen, WordList
from npe.stages import RuleSet, Stages

WeightsByName = Callable[[str], Weights]


def noun_stages(weights: WeightsByName) -> Stages[Remnant]:
    return _nominal_stages("noun", noun_word_list, vetoes.NOUN_VETOES, NounFiller(), weights)


def one_stages(weights: WeightsByName) -> Stages[Remnant]:
    return _nominal_stages("one", one_word_list, vetoes.ONE_VETOES, OneFiller(), weights)


def verb_stages(weights: WeightsByName) -> Stages[Stranded]:
    return Stages(
        "verb",
        Screen(word_list, weights("verb-screen"), MIN_LOGIT),
        stranded,
        WeightedDetector(
            verb_vetoes.VETOES, verb_cues.CUES, verb_cues.groups, weights("verb-detector")
        ),
        WeightedSelector(
            verb_antecedents.options, verb_antecedents.REACH, weights("verb-selector")
        ),
        VerbFiller(),
    )


def _nominal_stages(
    kind: str,
    word_list: WordList,
    false_friends: Rules[Remnant],
    filler: NounFiller,
    weights: WeightsByName,
) -> Stages[Remnant]:
    return Stages(
        kind,
        Screen(word_list, weights(f"{kind}-screen")),
        remnant,
        WeightedDetector(
            false_friends, constructions.CUES, surroundings.groups, weights(f"{kind}-detector")
        ),
        WeightedSelector(
            nominal_antecedents.options, nominal_antecedents.REACH, weights("nominal-selector")
        ),
        filler,
    )


STAGES: dict[str, Callable[[WeightsByName], Stages[Any]]] = {
    "noun": noun_stages,
    "one": one_stages,
    "verb": verb_stages,
}


def rule_set(*kinds: str, weights: WeightsByName = shipped) -> RuleSet:
    return [STAGES[kind](weights) for kind in kinds]
