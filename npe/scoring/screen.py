"""Finding, without a parse, the few words that may license an ellipsis."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from npe.scoring.linear import Evidence, Weights
from npe.scoring.neighbours import NEIGHBOURS, Neighbourhood
from npe.stages import Spot
from npe.text.passage import Sentence

TOKEN = re.compile(r"\w+(?:[-']\w+|(?<=\d)[.,:/]\d+)*(?:(?<=[sS])')?|--|\.\.+|\S")
# Chosen by cross-validation to keep about 99 in 100 of the sites that the detector would find.
MIN_LOGIT = -3.5


WordList = Callable[[Sequence[str]], Iterator[tuple[int, str]]]
"""From a sentence's lower-case tokens to the index and category of each possible licensor."""


@dataclass(frozen=True)
class Screen:
    """A word list, narrowed by what stands on either side."""

    word_list: WordList
    weights: Weights
    min_logit: float = MIN_LOGIT

    def __call__(self, sentence: Sentence) -> list[Spot]:
        return [spot_at(sentence, place) for place in self.places(sentence) if self.keeps(place)]

    def keeps(self, place: Neighbourhood, margin: float = 0.0) -> bool:
        return self.logit(place) >= self.min_logit - margin

    def logit(self, place: Neighbourhood) -> float:
        return self.weights.total(evidence(place))

    def places(self, sentence: Sentence) -> list[Neighbourhood]:
        tokens = TOKEN.findall(sentence.text)
        lower = list(map(str.lower, tokens))
        return [Neighbourhood(tokens, lower, i, category) for i, category in self.word_list(lower)]


def evidence(place: Neighbourhood) -> Evidence:
    return Evidence(("any", place.category), NEIGHBOURS.fire(place))


def spot_at(sentence: Sentence, place: Neighbourhood) -> Spot:
    end = 0
    for token in place.tokens[: place.i + 1]:
        end = sentence.text.index(token, end) + len(token)
    return Spot(sentence, end - len(place.tokens[place.i]), end, place.category)
