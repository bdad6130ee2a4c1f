"""What npe returns. Offsets index the user's text as given."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, Self, get_args

Kind = Literal["noun", "one", "verb"]
NounCategory = Literal[
    "cardinal", "ordinal", "demonstrative", "quantifier", "superlative",
    "noun_possessive", "pronoun_possessive", "interrogative", "adjective",
]  # fmt: skip
VerbCategory = Literal["modal", "do", "have", "be", "to"]
Category = Literal[NounCategory, "one", VerbCategory]

CATEGORIES: dict[str, tuple[str, ...]] = {
    "noun": get_args(NounCategory),
    "one": ("one",),
    "verb": get_args(VerbCategory),
}
OF_ANTECEDENT = "antecedent: "


@dataclass(frozen=True, slots=True)
class Antecedent:
    """The words that the gap repeats."""

    start: int
    end: int
    text: str
    head: str
    turn: int | None = None
    """The index into `context` of the turn that the offsets refer to; None for the text itself."""


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to understand the gap. A fill of None is "something not in the text"."""

    fill: str | None
    probability: float


@dataclass(frozen=True, slots=True)
class Edit:
    """Replace `start:end` of the text with `text`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Site:
    """An ellipsis. `start`, `end` and `text` are the licensor's: the last word before the gap."""

    kind: Kind
    category: Category
    start: int
    end: int
    text: str
    antecedent: Antecedent | None
    exophoric: str | None
    """What the gap stands for when the text holds no antecedent, such as "people" or "age"."""
    fill: str | None
    score: float
    """The probability that this is a site."""
    reasons: tuple[str, ...]
    """Why this is a site and then, each after `OF_ANTECEDENT`, why it has this antecedent."""
    readings: tuple[Reading, ...]
    edit: Edit | None
    """The change that `resolve` makes here, or None where it holds back."""
    confidence: float | None = None
    """The probability that the site is real and its antecedent right, if that was stored."""
    held_back: str | None = None
    """In plain words, why a site with a fill has no edit."""

    def to_dict(self) -> dict[str, Any]:
        """The site as primitives, as it stands in JSONL output."""
        return asdict(self)

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        antecedent, edit = fields["antecedent"], fields["edit"]
        nested = {
            "antecedent": antecedent and Antecedent(**antecedent),
            "reasons": tuple(fields["reasons"]),
            "readings": tuple(Reading(**reading) for reading in fields["readings"]),
            "edit": edit and Edit(**edit),
        }
        # A stored site may have more keys, such as the command's line and column, or lack new ones.
        own: dict[str, Any] = {name: fields[name] for name in cls.__match_args__ if name in fields}
        return cls(**{**own, **nested})


def apply_edits(text: str, sites: Iterable[Site]) -> str:
    """The text with each site's edit made, and nothing else changed."""
    return make_edits(text, edits_of(sites))


def edits_of(sites: Iterable[Site]) -> list[Edit]:
    return [site.edit for site in sites if site.edit]


def make_edits(text: str, edits: Iterable[Edit]) -> str:
    """The edits are in the order of the text."""
    parts, done = [], 0
    for edit in edits:
        parts += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join([*parts, text[done:]])
