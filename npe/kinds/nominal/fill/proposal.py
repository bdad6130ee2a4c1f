"""What a refusal is asked about."""

from typing import NamedTuple

from npe.kinds.nominal.licensors import Remnant
from npe.stages import OtherSites
from npe.text.passage import Word


class Proposal(NamedTuple):
    site: Remnant
    noun: Word
    others: OtherSites

    @property
    def words_between(self) -> int | None:
        """How many words part the noun from the remnant, if the noun is earlier in the sentence."""
        site, noun, _ = self
        is_earlier = noun.sentence is site.sentence and noun.i < site.opening.i
        return site.opening.i - noun.i - 1 if is_earlier else None

    def follows_noun_within(self, count: int) -> bool:
        return self.words_between is not None and self.words_between <= count
