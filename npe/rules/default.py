"""The default rules, for running text."""

from collections.abc import Callable
from typing import Any

from npe.antecedent import WeightedSelector
from npe.antecedent import nominal as nominal_antecedents
from npe.antecedent import verb as verb_antecedents
from npe.evidence import Weights, shipped
from npe.fill.nominal import NounFiller, OneFiller
from npe.fill.verb import VerbFiller
from npe.filters import WeightedDetector, constructions, context, verb_vetoes, vetoes
from npe.filters import verb as verb_cues
from npe.licensors.nominal import Remnant, remnant
from npe.licensors.verb import Stranded, stranded
from npe.rules import RuleSet, Stages
from npe.screen import Screen, noun, one, verb

WeightsByName = Callable[[str], Weights]


def noun_stages(weights: WeightsByName) -> Stages[Remnant]:
    return Stages(
        "noun",
        Screen(noun.word_list, weights("noun-screen")),
        remnant,
        WeightedDetector(
            vetoes.NOUN_VETOES, constructions.CUES, context.groups, weights("noun-detector")
        ),
        _nominal_selector(weights),
        NounFiller(),
    )


def one_stages(weights: WeightsByName) -> Stages[Remnant]:
    return Stages(
        "one",
        Screen(one.word_list, weights("one-screen")),
        remnant,
        WeightedDetector(
            vetoes.ONE_VETOES, constructions.CUES, context.groups, weights("one-detector")
        ),
        _nominal_selector(weights),
        OneFiller(),
    )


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


def _nominal_selector(weights: WeightsByName) -> WeightedSelector[Remnant]:
    return WeightedSelector(
        nominal_antecedents.options, nominal_antecedents.REACH, weights("nominal-selector")
    )


STAGES: dict[str, Callable[[WeightsByName], Stages[Any]]] = {
    "noun": noun_stages,
    "one": one_stages,
    "verb": verb_stages,
}


def rule_set(*kinds: str, weights: WeightsByName = shipped) -> RuleSet:
    return [STAGES[kind](weights) for kind in kinds]
