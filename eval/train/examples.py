"""Training examples: the evidence that each weighted stage sees, with the right answer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from eval.gold import GoldDocument, GoldSite
from eval.train.linear import Examples
from eval.words import same_word
from npe.kinds import default
from npe.scoring import screen
from npe.scoring.fitted import LinearStages
from npe.scoring.linear import Weights
from npe.scoring.neighbours import Neighbourhood
from npe.stages import Candidate, Licensor, Spot
from npe.text.parse import Parser
from npe.text.passage import Passage

# Written to hold many sites, and so unlike running text.
DENSE = ("dialogue", "prose", "talk", "web")


def collect(
    documents: Sequence[GoldDocument], kinds: Sequence[str], parser: Parser
) -> dict[str, Examples]:
    """Examples by the name of the weights that they train."""
    rules = default.rule_set(*kinds, weights=lambda name: Weights(name, {}))
    examples: defaultdict[str, Examples] = defaultdict(Examples)
    for origin, document in enumerate(documents):
        passage = Passage(document.text)
        for stages in rules:
            if stages.kind in document.kinds:
                sites = list(_detect(stages, document, passage, parser, origin, examples))
                parser.parse(s for licensor, _ in sites for s in stages.scope(licensor))
                for licensor, gold in sites:
                    _rank(stages, document, licensor, gold, origin, examples)
    return dict(examples)


def labelled_places(
    stages: LinearStages[Any], document: GoldDocument, passage: Passage
) -> Iterator[tuple[Neighbourhood, Spot, GoldSite | None]]:
    """Each word on the kind's list that the labels speak of, with its site if it is one."""
    gold_at = {site.end - 1: site for site in document.sites if site.kind == stages.kind}
    judged = {end for _, end in document.rejected} | {site.end for site in document.sites}
    for sentence in passage.sentences:
        for place in stages.screen.places(sentence):
            spot = screen.spot_at(sentence, place)
            start, end, _ = sentence.locate(spot.start, spot.end)
            gold = next((gold_at[i] for i in range(start, end) if i in gold_at), None)
            if gold or document.exhaustive or end in judged:
                yield place, spot, gold


def _detect(
    stages: LinearStages[Any],
    document: GoldDocument,
    passage: Passage,
    parser: Parser,
    origin: int,
    examples: defaultdict[str, Examples],
) -> Iterator[tuple[Licensor, GoldSite]]:
    """Add the screen's and the detector's examples, and yield the real sites."""
    sifter, detector = stages.screen, stages.detector
    places = list(labelled_places(stages, document, passage))
    parser.parse(spot.sentence for _, spot, _ in places)
    for place, spot, gold in places:
        licensor = stages.licensor(spot)
        if licensor and gold:
            yield licensor, gold
        if not (gold and gold.unsure):
            answer = [gold is not None]
            examples[sifter.weights.name].add(origin, [screen.evidence(place)], answer)
            if licensor and not detector.vetoes.first(licensor):
                rows = [detector.evidence(licensor)]
                examples[detector.weights.name].add(origin, rows, answer, document.source in DENSE)


def _rank(
    stages: LinearStages[Any],
    document: GoldDocument,
    licensor: Licensor,
    gold: GoldSite,
    origin: int,
    examples: defaultdict[str, Examples],
) -> None:
    if gold.antecedents or gold.exophoric:
        candidates = stages.candidates(licensor, stages.scope(licensor))
        answers = right_candidates(candidates, document, gold)
        rows = stages.ranker.evidence(licensor, candidates)
        examples[stages.ranker.weights.name].add(origin, rows, answers, document.source in DENSE)


def right_candidates(
    candidates: Sequence[Candidate], document: GoldDocument, gold: GoldSite
) -> list[bool]:
    """Where none is right, as when the antecedent is out of reach, it is right to abstain."""
    heads = document.heads(gold)
    answers = [
        _is_among(candidate.phrase.whole_head.text, heads, gold.kind)
        if candidate.phrase
        else candidate.key == gold.exophoric
        for candidate in candidates
    ]
    return answers if any(answers) else [candidate.phrase is None for candidate in candidates]


def _is_among(word: str, heads: Iterable[str], kind: str) -> bool:
    return any(same_word(word, head, kind) for head in heads)
