"""Fitting the rules' weights: the evidence that each stage sees, with the right answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from eval.gold import GoldDocument, GoldSite
from eval.rewrites import is_accepted
from eval.train.linear import Examples
from eval.train.places import labelled_places
from eval.words import same_word
from npe.pipeline.fill import edit_of
from npe.scoring.fitted import LinearRuleSet, LinearStages
from npe.scoring.linear import Weights
from npe.stages import Candidate, Draft, Licensor, Refusal, Scores, Stages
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
    text: str

    @property
    def is_sure(self) -> bool:
        return not (self.gold and self.gold.unsure)


def fit(documents: Sequence[GoldDocument], rules: LinearRuleSet, parser: Parser) -> list[Weights]:
    """The detectors, rankers and judges. Of `rules`, only the screens need have weights."""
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
            if drafted := drafted_by(stages, each):
                draft, is_right = drafted
                examples[stages.judge.weights.name].add(
                    origin, [stages.judge.evidence(draft)], [is_right]
                )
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
            yield stages, Judged(site, gold, candidates, right, document.text)


def drafted_by(
    stages: Stages[Any], site: Judged, scores: Scores | None = None
) -> tuple[Draft[Any], bool] | None:
    """The rewrite with a right antecedent, by default the nearest, and whether it is accepted."""
    logits = scores.logits if scores else [0.0] * len(site.right)
    choices = zip(site.candidates, site.right, logits, strict=True)
    right = [(logit, phrase) for (phrase, _), is_right, logit in choices if phrase and is_right]
    if not (right and site.gold and site.gold.accept is not None):
        return None
    _, phrase = max(right, key=lambda choice: choice[0])
    wordings = scores.wordings if scores else {}
    rewrite = stages.filler.rewrite(site.licensor, phrase, (), wordings, {})
    if isinstance(rewrite, Refusal):
        return None
    is_right = is_accepted(edit_of(site.licensor, rewrite), site.gold, site.text)
    return Draft(site.licensor, phrase, rewrite, wordings), is_right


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
