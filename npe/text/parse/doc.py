"""Reading the parse that the user's own spaCy pipeline has made."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from npe.text.parse import Parser, unparsed
from npe.text.passage import Passage, Sentence, Word

if TYPE_CHECKING:
    from spacy.tokens import Doc

COLUMNS: list[int | str] = ["IDX", "LENGTH", "TAG", "DEP", "HEAD"]


class DocParser:
    """The rules read single words, so `fallback` parses a sentence in which some were merged."""

    def __init__(self, doc_of: Mapping[Passage, "Doc"], fallback: Parser) -> None:
        self._doc_of = doc_of
        self._fallback = fallback
        self._columns_of: dict[Doc, list[list[int]]] = {}

    def parse(self, sentences: Iterable[Sentence]) -> None:
        waiting = unparsed(sentences)
        for sentence in waiting:
            self._copy_words(self._doc_of[sentence.passage], sentence)
        self._fallback.parse(waiting)

    def _columns(self, doc: "Doc") -> list[list[int]]:
        """Much faster to read than tokens. Heads are relative, in an unsigned array."""
        if doc not in self._columns_of:
            *columns, heads = doc.to_array(COLUMNS).T
            self._columns_of[doc] = [each.tolist() for each in (*columns, heads.view("int64"))]
        return self._columns_of[doc]

    def _copy_words(self, doc: "Doc", sentence: Sentence) -> None:
        """Tokens that normalising removed, such as spaces and markup, are left out."""
        starts, lengths, tags, deps, heads = self._columns(doc)
        passage, label = sentence.passage, doc.vocab.strings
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
            if " " in (text := written.strip()):
                return
            if text:
                words[i] = Word(text, start + written.index(text), label[tags[i]], label[deps[i]])
        position = {i: place for place, i in enumerate(words)}
        sentence.set_words(list(words.values()), [position.get(i + heads[i], -1) for i in words])
