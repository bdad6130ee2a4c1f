"""The default rules, for running text."""

from collections.abc import Callable
from typing import Any

from npe.antecedent import WeightedSelector
from npe.antecedent import nominal as nominal_antecedents
from npe.antecedent import verb as verb_antecedents
from npe.evidence import Rules, Weights, shipped
from npe.fill.nominal import NounFiller, OneFiller
from npe.fill.verb import VerbFiller
from npe.filters import WeightedDetector, constructions, context, verb_vetoes, vetoes
from npe.filters import verb as verb_cues
from npe.licensors.nominal import Remnant, remnant
from npe.licensors.verb import Stranded, stranded
from npe.rules import RuleSet, Stages
from npe.screen import Screen, WordList, noun, one, verb

WeightsByName = Callable[[str], Weights]


def noun_stages(weights: WeightsByName) -> Stages[Remnant]:
    return _nominal_stages("noun", noun.word_list, vetoes.NOUN_VETOES, NounFiller(), weights)


def one_stages(weights: WeightsByName) -> Stages[Remnant]:
    return _nominal_stages("one", one.word_list, vetoes.ONE_VETOES, OneFiller(), weights)


def verb_stages(weights: WeightsByName) -> Stages[Stranded]:
    return Stages(
        "verb",
        Screen(verb.word_list, weights("verb-screen"), verb.MIN_LOGIT),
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
            false_friends, constructions.CUES, context.groups, weights(f"{kind}-detector")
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
