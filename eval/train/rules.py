"""Fitting the rules' weights: the evidence that each stage sees, with the right answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from eval.gold import GoldDocument, GoldSite
from eval.train.linear import Examples
from eval.train.places import labelled_places
from eval.words import same_word
from npe.scoring.fitted import LinearRuleSet, LinearStages
from npe.scoring.linear import Weights
from npe.stages import Candidate, Licensor
from npe.text.parse import Parser
from npe.text.passage import Passage

# Written to hold many sites, and so unlike running text.
DENSE = ("dialogue", "prose", "talk", "web")
# A detector never sees what the screen scores far below its limit.
SCREEN_MARGIN = 1.5


class Judged(NamedTuple):
    """A licensor that the labels speak of. It has candidates if they say how it resolves."""

    licensor: Licensor
    gold: GoldSite | None
    candidates: Sequence[Candidate]
    right: list[bool]

    @property
    def is_sure(self) -> bool:
        return not (self.gold and self.gold.unsure)


def fit(documents: Sequence[GoldDocument], rules: LinearRuleSet, parser: Parser) -> list[Weights]:
    """The detectors and rankers. Of `rules`, only the screens need have weights."""
    examples: defaultdict[str, Examples] = defaultdict(Examples)
    for origin, document in enumerate(documents):
        is_dense = document.source in DENSE
        for stages, each in judged(document, rules, parser):
            licensor, detector, ranker = each.licensor, stages.detector, stages.ranker
            if each.is_sure and not detector.vetoes.first(licensor):
                rows, answers = [detector.evidence(licensor)], [each.gold is not None]
                examples[detector.weights.name].add(origin, rows, answers, is_dense)
            if len(each.candidates) > 1:
                rows = ranker.evidence(licensor, each.candidates)
                examples[ranker.weights.name].add(origin, rows, each.right, is_dense)
    return [decisions.fit(name) for name, decisions in examples.items()]


def judged(
    document: GoldDocument, rules: LinearRuleSet, parser: Parser
) -> Iterator[tuple[LinearStages[Any], Judged]]:
    passage = Passage(document.text)
    for stages in (stages for stages in rules if stages.kind in document.kinds):
        sifter = stages.screen
        places = [
            place
            for place in labelled_places(stages.kind, sifter, document, passage)
            if place.gold or sifter.keeps(place.neighbourhood, SCREEN_MARGIN)
        ]
        parser.parse(place.spot.sentence for place in places)
        found = [(site, gold) for _, spot, gold in places if (site := stages.licensor(spot))]
        scopes = {
            site: stages.scope(site)
            for site, gold in found
            if gold and (gold.antecedents or gold.exophoric)
        }
        parser.parse(sentence for scope in scopes.values() for sentence in scope)
        for site, gold in found:
            candidates = stages.candidates(site, scopes[site]) if site in scopes else []
            right = right_candidates(candidates, document, gold) if gold else []
            yield stages, Judged(site, gold, candidates, right)


def right_candidates(
    candidates: Sequence[Candidate], document: GoldDocument, gold: GoldSite
) -> list[bool]:
    """Where none is right, as when the antecedent is out of reach, it is right to abstain."""
    heads = document.heads(gold)
    answers = [
        any(same_word(phrase.whole_head.text, head, gold.kind) for head in heads)
        if phrase
        else key == gold.exophoric
        for phrase, key in candidates
    ]
    return answers if any(answers) else [candidate.phrase is None for candidate in candidates]
