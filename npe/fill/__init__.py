"""Putting an antecedent into words that fit the gap."""

from typing import NamedTuple, Protocol

from npe.antecedent import Phrase
from npe.filters import L_contra


class Rewrite(NamedTuple):
    """Replace `start:end` of the site's sentence with `text`."""

    start: int
    end: int
    text: str


class Filler(Protocol[L_contra]):
    def words(self, site: L_contra, phrase: Phrase) -> str:
        """The phrase as it would be spoken in the gap."""

    def identical(self, site: L_contra, phrase: Phrase) -> list[str]:
        """The readings that count as repeating the phrase. The first is `words`."""

    def conform(self, site: L_contra, reading: str, phrase: Phrase | None) -> str:
        """A reading that the user names, in the form that the gap needs."""

    def rewrite(self, site: L_contra, phrase: Phrase) -> Rewrite | None:
        """The change that fills the gap, or None where the result would be bad English."""
