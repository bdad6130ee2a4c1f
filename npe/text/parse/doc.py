"""Reading the parse that the user's own spaCy pipeline has made."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from npe.text.parse import unparsed
from npe.text.passage import Sentence, Word

if TYPE_CHECKING:
    from spacy.tokens import Doc

COLUMNS: list[int | str] = ["IDX", "LENGTH", "TAG", "DEP", "HEAD"]


class DocParser:
    def __init__(self, doc: "Doc") -> None:
        self._doc = doc

    def parse(self, sentences: Iterable[Sentence]) -> None:
        for sentence in unparsed(sentences):
            self._copy_words(sentence)

    @cached_property
    def _columns(self) -> list[list[int]]:
        """Much faster to read than tokens. Heads are relative, in an unsigned array."""
        starts, lengths, tags, deps, heads = self._doc.to_array(COLUMNS).T
        return [column.tolist() for column in (starts, lengths, tags, deps, heads.view("int64"))]

    def _copy_words(self, sentence: Sentence) -> None:
        """Tokens that normalising removed, such as spaces and markup, are left out."""
        starts, lengths, tags, deps, heads = self._columns
        passage, label = sentence.passage, self._doc.vocab.strings
        first, last, original = sentence.locate(0, len(sentence.text))
        is_unchanged = original == sentence.text
        words: dict[int, Word] = {}
        for i in range(bisect_right(starts, first) - 1, bisect_left(starts, last)):
            start, end = starts[i] - first, starts[i] - first + lengths[i]
            if not is_unchanged:
                origin = starts[i] - passage.offset
                start, end = passage.copy.from_original(origin, origin + lengths[i])
                start, end = start - sentence.start, end - sentence.start
            start = max(0, start)
            written = sentence.text[start : max(start, end)]
            if text := written.strip():
                words[i] = Word(text, start + written.index(text), label[tags[i]], label[deps[i]])
        position = {i: place for place, i in enumerate(words)}
        sentence.set_words(list(words.values()), [position.get(i + heads[i], -1) for i in words])
