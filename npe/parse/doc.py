"""Reading the parse that the user's own spaCy pipeline has made."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import TYPE_CHECKING

from npe.parse import unparsed
from npe.passage import Sentence, Word

if TYPE_CHECKING:
    from spacy.tokens import Doc


class DocParser:
    def __init__(self, doc: "Doc") -> None:
        self._doc = doc
        self._starts: list[int] = doc.to_array("IDX").tolist()

    def parse(self, sentences: Iterable[Sentence]) -> None:
        for sentence in unparsed(sentences):
            self._copy_words(sentence)

    def _copy_words(self, sentence: Sentence) -> None:
        """Tokens that normalising removed, such as spaces and markup, are left out."""
        passage = sentence.passage
        first, last, _ = sentence.locate(0, len(sentence.text))
        words: dict[int, Word] = {}
        heads = []
        for token in self._doc[
            bisect_right(self._starts, first) - 1 : bisect_left(self._starts, last)
        ]:
            origin = token.idx - passage.offset
            start, end = passage.copy.from_original(origin, origin + len(token))
            start = max(0, start - sentence.start)
            written = sentence.text[start : max(start, end - sentence.start)]
            if text := written.strip():
                start += written.index(text)
                words[token.i] = Word(text, start, token.tag_, token.dep_)
                heads.append(token.head.i)
        position = {index: i for i, index in enumerate(words)}
        sentence.set_words(list(words.values()), [position.get(head, -1) for head in heads])
