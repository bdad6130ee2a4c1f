"""What a refusal is asked about."""

from collections.abc import Sequence
from typing import NamedTuple

from npe.kinds.verb.antecedents.predicates import Predicate
from npe.kinds.verb.fill.shortening import repeated
from npe.kinds.verb.licensors import Stranded
from npe.stages import Filled, OtherSites, Phrase
from npe.text.passage import Word


class Proposal(NamedTuple):
    site: Stranded
    predicate: Predicate
    phrase: Phrase
    others: OtherSites
    filled: Filled

    @property
    def written(self) -> Sequence[Word]:
        """The words of the antecedent that the rewrite would repeat."""
        return repeated(self.predicate, self.phrase).words

    @property
    def follows_in_sentence(self) -> bool:
        """Whether the site comes after its antecedent, in the same sentence."""
        return not self.predicate.sentences_back and not self.predicate.is_later
