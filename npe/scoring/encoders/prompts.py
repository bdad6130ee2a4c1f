"""The text that an encoder reads, and what it answers. Neither depends on a parse."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from npe.scoring.probability import softmax

FORMS = ("noun", "one", "ones", "others", "verb")
"""What the mask stands for: a gap of some kind, or a word that is itself replaced."""
OUTSIDE = ("earlier", "people", "age", "time", "money", "place", "other")
"""Where an antecedent may be if it is not in the prompt: further back, or an exophoric class."""
WORDINGS = ("leave", "insert", "article")
"""What a careful writer does with a gap. With "article", *one* becomes *a* or *an*."""


class Prompt(NamedTuple):
    text: str
    licensors: Sequence[tuple[int, int]]
    """The spans that the encoder is asked about. Only pretraining asks about several."""
    form: str
    is_cloze: bool
    """Whether a mask follows each licensor. Without one, only `Answer.site` means anything."""


class Answer(NamedTuple):
    site: float
    """The logit that the licensor is a site."""
    ends: Sequence[int]
    """Where each token ends in the prompt."""
    tokens: Sequence[float]
    """Each token's probability of starting the antecedent's head."""
    outside: Mapping[str, float]
    """The rest of that distribution, over OUTSIDE."""
    wordings: Mapping[str, float]
    """A distribution over WORDINGS."""
    guesses: Sequence[tuple[str, float]] = ()
    """Nouns from outside the text that would fit the gap, if the encoder can name any."""

    @classmethod
    def from_logits(
        cls, site: float, antecedent: Sequence[float], wording: Sequence[float], ends: Sequence[int]
    ) -> "Answer":
        shares = softmax(antecedent)
        outside = dict(zip(OUTSIDE, shares, strict=False))
        wordings = dict(zip(WORDINGS, softmax(wording), strict=True))
        return cls(site, ends, shares[len(OUTSIDE) :], outside, wordings)
