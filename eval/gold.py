"""Labelled text, as every corpus reader returns it."""

from collections.abc import Iterable
from dataclasses import dataclass

from npe.kinds.nominal.antecedents import exophora
from npe.site import CATEGORIES

Span = tuple[int, int]

KINDS = tuple(CATEGORIES)
KIND_OF_CATEGORY = {name: kind for kind, names in CATEGORIES.items() for name in names}
EXOPHORIC_CLASSES = exophora.CLASSES
UNCLASSED = "unclassed"  # Exophoric, in a corpus that does not say of which class.


@dataclass(frozen=True)
class GoldSite:
    """A licensor word, and the head words any of which is a right antecedent.

    With neither an antecedent nor `exophoric`, the corpus does not say how the site resolves.
    """

    kind: str
    start: int
    end: int
    category: str
    antecedents: tuple[Span, ...] = ()
    exophoric: str | None = None
    fill: str | None = None
    unsure: bool = False
    accept: tuple[str, ...] | None = None
    """The words that may replace the licensor, optional ones in round brackets: "six (apple) pies".

    They replace a *not* right after an auxiliary too. The tuple is empty where the gap must be
    left as it is, and None where that has not been judged.
    """
    optional: bool = False
    """Whether leaving the gap is as right as filling it."""
    head_words: tuple[str, ...] = ()
    """Right antecedents that the corpus spells but does not locate."""

    @property
    def has_antecedent(self) -> bool:
        return bool(self.antecedents or self.head_words)


@dataclass(frozen=True)
class GoldDocument:
    """A text with its sites of the given `kinds`.

    Unless it is `exhaustive`, an unmarked word may be a site too, so it is no negative example;
    `rejected` then lists the words that were judged not to be sites.
    """

    id: str
    source: str
    text: str
    sites: tuple[GoldSite, ...]
    kinds: tuple[str, ...] = ("noun",)
    exhaustive: bool = True
    rejected: tuple[Span, ...] = ()
    context: tuple[str, ...] = ()
    """Earlier turns, which may hold antecedents and whose own sites are not labelled."""
    judges_rewrites: bool = False
    """Whether the corpus says which rewrites are right."""

    def __post_init__(self) -> None:
        for kind in (*self.kinds, *(site.kind for site in self.sites)):
            check_kind(kind)
        for site in self.sites:
            for span in ((site.start, site.end), *site.antecedents):
                check_span(span, self.text)

    def heads(self, site: GoldSite) -> list[str]:
        """The words that are right antecedents of `site`."""
        return [self.text[start:end] for start, end in site.antecedents] + [*site.head_words]


def kinds_among(sites: Iterable[GoldSite]) -> tuple[str, ...]:
    """What a corpus that does not say is taken to label: the kinds that it shows, or nouns."""
    shown = {site.kind for site in sites}
    return tuple(kind for kind in KINDS if kind in shown) or ("noun",)


def check_kind(kind: str) -> str:
    if kind not in KINDS:
        raise ValueError(f"unknown kind {kind!r}; the kinds are {', '.join(KINDS)}")
    return kind


def check_span(span: Span, text: str) -> Span:
    if not 0 <= span[0] < span[1] <= len(text):
        raise ValueError(f"offsets {span[0]}-{span[1]} are not a span of the text")
    return span
