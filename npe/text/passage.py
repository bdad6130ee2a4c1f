"""The text as the rules see it: passages of sentences of words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from npe.text import OVERLAP
from npe.text.normalise import normalise, sentences
from npe.text.turns import Turn, party_of, turn_of

CLOSE_OF_TURN = 120
"""In characters."""


class Word:
    """A token with all that a rule may read. `start` and `end` index its sentence's text."""

    __slots__ = (
        *("text", "lower", "tag", "dep", "start", "end", "i", "sentence"),
        *("head", "children", "before", "after"),
    )
    i: int
    sentence: "Sentence"
    head: "Word"
    before: "Word"
    after: "Word"

    def __init__(self, text: str, start: int, tag: str, dep: str) -> None:
        self.text = text
        self.lower = text.lower()
        self.tag = tag
        self.dep = dep
        self.start = start
        self.end = start + len(text)
        self.children: list[Word] = []

    def __repr__(self) -> str:
        return f"{self.text}/{self.tag}/{self.dep}"

    def child(self, *deps: str) -> "Word":
        """The first dependent with one of these labels, or NOTHING."""
        for child in self.children:
            if child.dep in deps:
                return child
        return NOTHING

    def ancestors(self) -> Iterator["Word"]:
        word = self.head
        while word is not NOTHING:
            yield word
            word = word.head

    def following(self, count: int) -> Sequence["Word"]:
        return self.sentence.words[self.i + 1 : self.i + 1 + count]

    def preceding(self, count: int) -> Sequence["Word"]:
        """Nearest first."""
        return self.sentence.words[max(0, self.i - count) : self.i][::-1]


# What lies beyond a sentence's edges and above its root, so that rules need no checks for None.
NOTHING = Word("", 0, "", "")
NOTHING.head = NOTHING.before = NOTHING.after = NOTHING
NOTHING.i = -1


class Sentence:
    """A normalised sentence. `words` is empty until a parser has read it."""

    __slots__ = ("index", "is_shouted", "passage", "start", "text", "words")

    def __init__(self, passage: "Passage", index: int, start: int, text: str) -> None:
        self.passage = passage
        self.index = index
        self.start = start
        self.is_shouted = text.isupper()
        self.text = sentences.sentence_case(text) if self.is_shouted else text
        self.words: Sequence[Word] = ()

    def set_words(self, words: Sequence[Word], heads: Sequence[int]) -> None:
        """Link the words into a tree. A root's head is itself, or any index outside the list."""
        before = NOTHING
        for i, (word, head) in enumerate(zip(words, heads, strict=True)):
            word.i, word.sentence, word.before, word.after = i, self, before, NOTHING
            if i:
                before.after = word
            if head != i and 0 <= head < len(words):
                word.head = words[head]
                word.head.children.append(word)
            else:
                word.head = NOTHING
            before = word
        self.words = words

    @property
    def opens_turn(self) -> bool:
        """Whether it is the first of a paragraph or of a speaker's turn."""
        text = self.passage.copy.text
        is_new_speech = text[self.start - 2 : self.start + 1] == '" "'
        return self.index == 0 or is_new_speech or "\n" in text[self.start - 2 : self.start]

    @property
    def first_word(self) -> Word:
        """Past any opening quotation mark."""
        return self.words[len(self.words) > 1 and self.words[0].text == '"']

    @property
    def is_question(self) -> bool:
        return "?" in self.text[-3:]

    @property
    def mood(self) -> str:
        return "question" if self.is_question else "statement"

    @property
    def previous(self) -> "Sentence | None":
        return next(self.earlier(), None)

    def earlier(self) -> Iterator["Sentence"]:
        """The sentences before this one, nearest first, on into the context."""
        for index in reversed(range(self.index)):
            yield self.passage.sentences[index]
        passage = self.passage.previous
        while passage:
            yield from reversed(passage.sentences)
            passage = passage.previous

    def locate(self, start: int, end: int) -> tuple[int, int, str]:
        """Where a span of this sentence lies in the user's text, and how it is written there."""
        passage = self.passage
        start, end = passage.copy.to_original(self.start + start, self.start + end)
        return passage.offset + start, passage.offset + end, passage.original[start:end]


def within_reach(sentence: Sentence, position: int, reach: int) -> list[Sentence]:
    """A sentence, then those that end at most `reach` characters before a position in it."""
    sentences, distance = [sentence], position
    for earlier in sentence.earlier():
        if distance > reach:
            break
        if not _is_inside_a_long_turn(earlier):
            sentences.append(earlier)
            distance += len(earlier.text)
    return sentences


def _is_inside_a_long_turn(sentence: Sentence) -> bool:
    """The next speaker takes up how a long answer opens or closes, or what was asked before it."""
    passage = sentence.passage
    to_end = len(passage.copy.text) - sentence.start - len(sentence.text)
    return passage.turn is not None and sentence.index > 0 and to_end > CLOSE_OF_TURN


def distances(scope: Iterable[Sentence]) -> Iterator[tuple[Sentence, int, int]]:
    """Each of a run of sentences, nearest first, with how many sentences and turns back it lies."""
    turns_back = 0
    for sentences_back, sentence in enumerate(scope):
        yield sentence, sentences_back, turns_back
        turns_back += sentence.opens_turn


def back_to(sentence: Sentence, words: Iterable[Word]) -> Iterator[Sentence]:
    """A sentence and those before it, as far back as the earliest of these words."""
    yield sentence
    remaining = {word.sentence for word in words} - {sentence}
    earlier = sentence.earlier()
    while remaining:
        sentence = next(earlier)
        remaining.discard(sentence)
        yield sentence


class Passage:
    """A stretch of the user's text that starts at `offset`, or of the context turn `turn`."""

    def __init__(
        self,
        text: str,
        offset: int = 0,
        context: Sequence[str | Turn] = (),
        turn: int | None = None,
        speaker: str | None = None,
    ) -> None:
        self.original = text
        self.offset = offset
        self.context = context
        self.turn = turn
        self.speaker = party_of(speaker)
        self.copy = normalise(text)
        self.sentences = [
            Sentence(self, index, start, self.copy.text[start:end])
            for index, (start, end) in enumerate(sentences.split(self.copy.text))
        ]

    @cached_property
    def previous(self) -> "Passage | None":
        """The turn before this one. Most are never needed, so each is read on demand."""
        if not self.context:
            return None
        *earlier, last = self.context
        turn, text, speaker = turn_of(last, len(earlier))
        offset = max(0, len(text) - OVERLAP)
        return Passage(text[offset:], offset, earlier, turn, speaker)

    @property
    def is_between_two(self) -> bool:
        """Whether no third party has spoken, so that each *you* is the other speaker."""
        earlier = (party_of(turn_of(turn, 0).speaker) for turn in self.context)
        return len({self.speaker, *earlier} - {None}) <= 2
