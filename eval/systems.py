"""Running npe on labelled documents."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from eval.gold import GoldDocument, GoldSite
from eval.predictions import Prediction
from npe.pipeline import Pipeline
from npe.request import Request
from npe.run import find_all
from npe.scoring.screen import TOKEN
from npe.stages import Licensor, Spot, Verdict
from npe.text.passage import Sentence


def predict(pipeline: Pipeline, documents: Sequence[GoldDocument]) -> list[list[Prediction]]:
    """What a user would get for each text."""
    found = find_all(pipeline, (Request(document.text, document.context) for document in documents))
    return [
        [Prediction.from_json(site.to_dict(), document.text) for site in sites]
        for document, sites in zip(documents, found, strict=True)
    ]


def resolve_gold_sites(
    pipeline: Pipeline, documents: Sequence[GoldDocument]
) -> list[list[Prediction]]:
    """Resolution alone: the gold sites take the place of the screen and the detector."""
    return [_resolve(pipeline, document) if document.sites else [] for document in documents]


def _resolve(pipeline: Pipeline, document: GoldDocument) -> list[Prediction]:
    rules = [
        replace(stages, screen=GoldScreen(document.sites, stages.kind), detector=AcceptAll())
        for stages in pipeline.rules
    ]
    (resolved,) = predict(replace(pipeline, rules=rules), [document])
    # A licensor that the rules cannot anchor in the parse is a site with no answer.
    return [
        next(
            (found for found in resolved if found.start < site.end <= found.end),
            Prediction(site.kind, site.start, site.end),
        )
        for site in document.sites
    ]


@dataclass(frozen=True)
class GoldScreen:
    sites: Sequence[GoldSite]
    kind: str

    def __call__(self, sentence: Sentence) -> list[Spot]:
        first, last, _ = sentence.locate(0, len(sentence.text))
        sites = [site for site in self.sites if site.kind == self.kind and first < site.end <= last]
        return [
            Spot(sentence, token.start(), token.end(), site.category)
            for site in sites
            for token in TOKEN.finditer(sentence.text)
            if site.end - 1 in range(*sentence.locate(*token.span())[:2])
        ]


class AcceptAll:
    def judge(self, licensors: Sequence[Licensor]) -> list[Verdict]:
        return [Verdict(1.0)] * len(licensors)
