"""The values that pass between the stages, and what each stage must offer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from npe import syntax
from npe.site import Edit
from npe.text.passage import Sentence, Word, within_reach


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

    def locate(self) -> tuple[int, int, str]:
        """Where it lies in the user's text, and how it is written there."""
        return self.sentence.locate(self.start, self.end)


def words_at(spot: Spot) -> list[Word]:
    """The parser may split what the screen took for one word, as in *Ana's* or *twenty-five*."""
    return [w for w in spot.sentence.words if w.start < spot.end and w.end > spot.start]


L = TypeVar("L", bound=Licensor)


L_contra = TypeVar("L_contra", bound=Licensor, contravariant=True)


Reasons = Callable[[], Sequence[str]]
"""Plain statements for the reader. They are worded only for a site that is reported."""


class Verdict(NamedTuple):
    score: float
    reasons: Reasons = tuple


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

    def locate(self) -> tuple[int, int, str]:
        """Where it lies in the user's text, and how it is written there."""
        return self.head.sentence.locate(self.first.start, self.last.end)

    @property
    def whole_head(self) -> "Phrase":
        """The head as it is written, though the parser splits *T-shirt* at the hyphen."""
        first = last = self.head
        while first.i > self.first.i and syntax.is_hyphen(first.before):
            first = first.before.before
        while last.i < self.last.i and syntax.is_hyphen(last.after):
            last = last.after.after
        return Phrase(self.head, first, last)


class Candidate(NamedTuple):
    """A possible antecedent: a phrase of the text or, if None, something outside it."""

    phrase: Phrase | None
    key: str
    """The phrase's lemma, or an exophoric class. Phrases with one key pool their probability."""

    @property
    def lemma(self) -> str | None:
        return self.key if self.phrase else None


Wordings = Mapping[str, float]
"""The probability that a careful writer would "leave" the gap, "insert" the fill, or put an
"article" and the fill in place of *one*. It is empty where no model has judged that."""


class Scores(NamedTuple):
    """What a ranker makes of one licensor's candidates."""

    logits: Sequence[float]
    """One for each candidate."""
    reasons: Callable[[int], Sequence[str]]
    """What speaks for the candidate at an index. Only the winner is explained."""
    guesses: Sequence[tuple[str, float]] = ()
    """Words from outside the text, each with its share of the choice that lacks a phrase."""
    wordings: Wordings = MappingProxyType({})


class Ranker(Protocol[L_contra]):
    def score(self, batch: Sequence[tuple[L_contra, Sequence[Candidate]]]) -> list[Scores]:
        """The scores of each licensor's candidates."""


class Choice(NamedTuple):
    """The likeliest candidate of one key, with the probability of them all."""

    phrase: Phrase | None
    key: str
    probability: float


class Ranking(NamedTuple):
    choices: Sequence[Choice]
    """Best first. At most one lacks a phrase: it stands for everything outside the text."""
    reasons: Reasons = tuple
    guesses: Sequence[tuple[str, float]] = ()
    wordings: Wordings = MappingProxyType({})


@dataclass(frozen=True, slots=True)
class Resolution(Generic[L]):
    """A site that has been detected and ranked, and is not yet filled."""

    kind: str
    licensor: L
    verdict: Verdict
    ranking: Ranking

    @property
    def antecedent(self) -> Phrase | None:
        return self.ranking.choices[0].phrase

    @property
    def confidence(self) -> float:
        """The probability that the site is real and its antecedent right."""
        return self.verdict.score * self.ranking.choices[0].probability


OtherSites = Sequence[Resolution[Any]]
"""The other sites of a sentence, of all kinds, in the order of the text."""


Filled = Mapping[Word, Edit]
"""The edits made so far in the text, each under its licensor's word."""


class Rewrite(NamedTuple):
    """Replace `start:end` of the site's sentence with `text`."""

    start: int
    end: int
    text: str
    wording: str = "insert"
    """Either "insert" or, where *one* becomes *a* or *an*, "article"."""
    is_interchangeable: bool = False
    """Whether the other of those two wordings would do as well."""

    def share_of(self, wordings: Wordings) -> float:
        """The probability that the gap may be worded in this way."""
        if self.is_interchangeable:
            return 1 - wordings.get("leave", 0.0)
        return wordings.get(self.wording, 0.0)


class Draft(NamedTuple, Generic[L]):
    """A rewrite that no refusal has stopped."""

    site: L
    phrase: Phrase
    rewrite: Rewrite
    wordings: Wordings


class Judge(Protocol[L]):
    def log_odds(self, draft: Draft[L]) -> float:
        """That a careful writer would accept the rewrite, if its antecedent is right."""


class Refusal(NamedTuple):
    """A gap is left as it is, because of the rule with this name."""

    rule: str
    reason: str
    """One plain sentence for the reader."""


class Filler(Protocol[L_contra]):
    def words(self, site: L_contra, phrase: Phrase) -> str:
        """The phrase as it would be spoken in the gap."""

    def identical(self, site: L_contra, phrase: Phrase) -> list[str]:
        """The readings that count as repeating the phrase. The first is `words`."""

    def conform(self, site: L_contra, reading: str, phrase: Phrase | None) -> str:
        """A reading that the user names, in the form that the gap needs."""

    def rewrite(
        self, site: L_contra, phrase: Phrase, others: OtherSites, wordings: Wordings, filled: Filled
    ) -> Rewrite | Refusal:
        """The change that fills the gap, unless the result would be bad English."""


@dataclass(frozen=True)
class Stages(Generic[L]):
    """All that finds and resolves one kind of ellipsis, in the order of its use."""

    kind: str
    screen: Callable[[Sentence], Sequence[Spot]]
    licensor: Callable[[Spot], L | None]
    detector: Detector[L]
    reach: int
    """How many characters back an antecedent may lie, in whole sentences."""
    candidates: Callable[[L, Sequence[Sentence]], list[Candidate]]
    """From a licensor and its parsed scope. There is always at least one."""
    ranker: Ranker[L]
    filler: Filler[L]
    judge: Judge[L] | None = None

    def scope(self, licensor: L) -> list[Sentence]:
        """The licensor's sentence, then the earlier ones within reach."""
        return within_reach(licensor.sentence, licensor.start, self.reach)


RuleSet = Sequence[Stages[Any]]
