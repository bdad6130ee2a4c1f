"""The values that pass between the stages, and what each stage must offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from npe import syntax
from npe.text.passage import Sentence, Word


@dataclass(slots=True)
class Spot:
    """A possible licensor. `start` and `end` index the sentence's text."""

    sentence: Sentence
    start: int
    end: int
    category: str


class Licensor:
    """The last word before a possible gap. `start` and `end` index the sentence's text."""

    def __init__(self, spot: Spot, word: Word) -> None:
        self.sentence = spot.sentence
        self.start = spot.start
        self.end = spot.end
        self.category = spot.category
        self.word = word
        """The token that the gap follows."""


def words_at(spot: Spot) -> list[Word]:
    """The parser may split what the screen took for one word, as in *Ana's* or *twenty-five*."""
    return [w for w in spot.sentence.words if w.start < spot.end and w.end > spot.start]


L = TypeVar("L", bound=Licensor)


L_contra = TypeVar("L_contra", bound=Licensor, contravariant=True)


class Verdict(NamedTuple):
    score: float
    reasons: Sequence[str]


class Detector(Protocol[L_contra]):
    def judge(self, licensors: Sequence[L_contra]) -> list[Verdict]:
        """How probable it is that each licensor is a site."""


class Phrase(NamedTuple):
    """The words from `first` to `last` of one sentence."""

    head: Word
    first: Word
    last: Word

    @property
    def text(self) -> str:
        return self.head.sentence.text[self.first.start : self.last.end]

    @property
    def words(self) -> Sequence[Word]:
        return self.head.sentence.words[self.first.i : self.last.i + 1]

    @property
    def whole_head(self) -> "Phrase":
        """The head as it is written, though the parser splits *T-shirt* at the hyphen."""
        first = last = self.head
        while first.i > self.first.i and syntax.is_hyphen(first.before):
            first = first.before.before
        while last.i < self.last.i and syntax.is_hyphen(last.after):
            last = last.after.after
        return Phrase(self.head, first, last)


class Choice(NamedTuple):
    phrase: Phrase | None
    meaning: str
    probability: float


class Ranking(NamedTuple):
    choices: Sequence[Choice]
    """Best first. Exactly one may lack a phrase: it stands for everything outside the text."""
    reasons: Sequence[str]
    guesses: Sequence[tuple[str, float]] = ()
    """Words from outside the text, each with its share of the choice that lacks a phrase."""


class Selector(Protocol[L_contra]):
    def scope(self, site: L_contra) -> Sequence[Sentence]:
        """The sentences that must be parsed before `rank`."""

    def rank(self, sites: Sequence[L_contra]) -> list[Ranking]: ...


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


@dataclass(frozen=True)
class Stages(Generic[L]):
    """All that finds and resolves one kind of ellipsis, in the order of its use."""

    kind: str
    screen: Callable[[Sentence], Sequence[Spot]]
    licensor: Callable[[Spot], L | None]
    detector: Detector[L]
    selector: Selector[L]
    filler: Filler[L]


RuleSet = Sequence[Stages[Any]]
