"""Fitting the screens, which read no parse."""

from collections import defaultdict
from collections.abc import Sequence

from eval.gold import GoldDocument
from eval.train.linear import Examples
from eval.train.places import labelled_places
from npe.kinds import default
from npe.scoring import screen
from npe.scoring.linear import Weights
from npe.text.passage import Passage


def fit(documents: Sequence[GoldDocument]) -> list[Weights]:
    rules = default.rule_set(*default.STAGES, weights=lambda name: Weights(name, {}))
    examples: defaultdict[str, Examples] = defaultdict(Examples)
    for origin, document in enumerate(documents):
        passage = Passage(document.text)
        for stages in (stages for stages in rules if stages.kind in document.kinds):
            for near, _, gold in labelled_places(stages.kind, stages.screen, document, passage):
                if not (gold and gold.unsure):
                    rows = [screen.evidence(near)]
                    examples[stages.screen.weights.name].add(origin, rows, [gold is not None])
    return [decisions.fit(name) for name, decisions in examples.items()]
