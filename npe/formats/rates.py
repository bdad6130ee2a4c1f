"""Sites per 1,000 words in groups of documents, with confidence intervals."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import NormalDist
from typing import Any

from npe.errors import NpeError
from npe.formats.document import Document
from npe.formats.excerpts import Tagged, count_words, per_thousand, words_by_speaker
from npe.formats.header import fold
from npe.formats.spreadsheet import as_text, beside
from npe.site import Site

Z = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    categories: Counter[str] = field(default_factory=Counter)
    documents: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How many documents have each number of sites and of words."""

    def add(self, sites: Sequence[Site], words: int) -> None:
        self.categories.update(site.category for site in sites)
        self.documents[len(sites), words] += 1

    @property
    def sites(self) -> int:
        return self.categories.total()

    @property
    def words(self) -> int:
        return sum(words * count for (_, words), count in self.documents.items())

    @property
    def rate(self) -> float:
        return per_thousand(self.sites, self.words)

    def interval(self) -> tuple[float, float] | None:
        """The 95% score interval of a Poisson rate, widened as far as the sites cluster."""
        if not (words := self.words):
            return None
        spread = Z**2 * self._dispersion()
        centre, reach = self.sites + spread / 2, math.sqrt(spread * (self.sites + spread / 4))
        return per_thousand(max(0, centre - reach), words), per_thousand(centre + reach, words)

    def _dispersion(self) -> float:
        """The variance of the count, judged from the documents, over that of a Poisson count."""
        size, total = self.documents.total(), self.sites
        if size < 2 or not total:
            return 1
        rate = total / self.words
        squares = sum(
            n * (sites - rate * words) ** 2 for (sites, words), n in self.documents.items()
        )
        return max(1, squares * size / (size - 1) / total)


def by_group(
    results: Iterable[Tagged], name: str, columns: Sequence[str], fields_vary: bool
) -> dict[str, Tally]:
    """In the order in which the groups are met. Whatever has no value is in the group ""."""
    groups: defaultdict[str, Tally] = defaultdict(Tally)
    known: dict[str, str] = {}
    for tagged in results:
        document = tagged.document
        fields = _fields(document, columns)
        folded = {fold(key): value for key, value in fields.items()}
        known |= {fold(key): key for key in fields}
        if fold(name) == "speaker" and any(unit.speaker for unit in document.units):
            for speaker, sites, words in _by_speaker(tagged):
                groups[speaker].add(sites, words)
            continue
        if not fields_vary and fold(name) not in (*known, "speaker"):
            break
        value = fields.get(name, folded.get(fold(name)))
        groups[as_text(value).strip()].add(tagged.sites, count_words(document.text))
    if known and fold(name) not in known:
        choices = ", ".join(repr(key[:40]) for key in list(known.values())[:50])
        raise NpeError(f"no {name!r} to group by; the input has {choices}")
    return groups


def _fields(document: Document, columns: Sequence[str]) -> dict[str, Any]:
    """Under the names that they have in a summary without groups."""
    source = document.source or ""
    fields = {"source": source, "folder": str(Path(source).parent), "id": document.id}
    if document.request.speaker or any(unit.speaker for unit in document.units):
        fields["speaker"] = document.request.speaker
    return fields | beside(columns, document.meta)


def _by_speaker(tagged: Tagged) -> Iterator[tuple[str, list[Site], int]]:
    """All that each speaker says in the document: its sites, and its number of words."""
    document = tagged.document
    words = words_by_speaker(document)
    sites: dict[str | None, list[Site]] = {speaker: [] for speaker in words}
    for site in tagged.sites:
        sites.setdefault(document.labels_at(site.start).get("speaker"), []).append(site)
    return ((speaker or "", own, words[speaker]) for speaker, own in sites.items())
