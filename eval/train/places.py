"""The words that the labels speak of."""

from collections.abc import Iterator
from typing import NamedTuple

from eval.gold import GoldDocument, GoldSite
from npe.scoring.neighbours import Neighbourhood
from npe.scoring.screen import Screen, spot_at
from npe.stages import Spot
from npe.text.passage import Passage, Sentence


class Place(NamedTuple):
    neighbourhood: Neighbourhood
    spot: Spot
    gold: GoldSite | None
    """None if the word is no site."""


def labelled_places(
    kind: str, screen: Screen, document: GoldDocument, passage: Passage
) -> Iterator[Place]:
    """Each word on the kind's list that is known to be a site, or known not to be."""
    gold_at = {site.end - 1: site for site in document.sites if site.kind == kind}
    judged = {end for _, end in document.rejected} | {site.end for site in document.sites}
    for sentence in passage.sentences:
        if not (document.exhaustive or _holds_any(sentence, judged)):
            continue
        for neighbourhood in screen.places(sentence):
            spot = spot_at(sentence, neighbourhood)
            start, end, word = sentence.locate(spot.start, spot.end)
            gold = next((gold_at[i] for i in range(start, end) if i in gold_at), None)
            # Only the files that list their rejected words label *others*.
            if gold or end in judged or (document.exhaustive and word.lower() != "others"):
                yield Place(neighbourhood, spot, gold)


def _holds_any(sentence: Sentence, ends: set[int]) -> bool:
    start, end, _ = sentence.locate(0, len(sentence.text))
    return not ends.isdisjoint(range(start, end + 1))
