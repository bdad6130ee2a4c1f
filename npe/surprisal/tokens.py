"""Turn a sentence as people type it into a grammar's words."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from npe.surprisal.unknown import word_classes

_LETTER = r"[\w\u0300-\u036f]"
_PIECE = re.compile(
    rf"""
      (?:[a-z]\.){{2,}}                  # U.S.
    | \d+(?:[.,:]\d+)+                   # 1,000.50
    | [a-z]{{2,6}}(?=n['’]t\b) | n['’]t\b  # did n't
    | ['’](?:s|m|d|re|ve|ll)\b           # Ana 's
    | {_LETTER}+(?:(?:-|['’](?!(?:s|m|d|re|ve|ll)\b)){_LETTER}+)*  # well-known, o'clock
    | \.{{2,}} | -{{2,}}
    | [^\s\u200b-\u200f\u2060\ufeff]
    """,
    re.VERBOSE | re.IGNORECASE,
)
# The most pieces in a word that a grammar may keep whole, such as `<unk-cap>` or `Mr.`
_MAX_PIECES = 5
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_PENN_ESCAPES = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **{r"\/": "/", r"\*": "*"},
}
_PENN_ESCAPE = re.compile("|".join(map(re.escape, _PENN_ESCAPES)))
_PENN_SPELLINGS = {"“": "``", "”": "''", "—": "--", "…": "..."}
_SENTENCE_ENDS = {".", "!", "?"}


class Token(NamedTuple):
    """A word as typed, its offset in the sentence, and the grammar's word for it."""

    text: str
    start: int
    terminal: str


class Vocabulary:
    def __init__(self, words: Collection[str]) -> None:
        self._words = words
        self._by_typed = {_unescaped(word): word for word in words} | {word: word for word in words}
        # Sorting lets the lower-case spelling win.
        self._by_folded = {_fold(typed): word for typed, word in sorted(self._by_typed.items())}

    def tokenize(self, sentence: str) -> Iterator[Token]:
        """Split off punctuation and clitics, except where the grammar has the word whole."""
        spans = [piece.span() for piece in _PIECE.finditer(sentence)]
        last = sentence[slice(*spans[-1])] if spans else ""
        has_stop = last in _SENTENCE_ENDS and not self._is_abbreviation(sentence.split()[-1])
        stop = [Token(last, spans.pop()[0], last)] if has_stop else []
        first, is_initial = 0, True
        while first < len(spans):
            start = spans[first][0]
            words = [sentence[start:end] for _, end in spans[first : first + _MAX_PIECES]]
            whole = (n for n, word in enumerate(words, 1) if word in self._by_typed)
            pieces = max(whole, default=1)
            word = words[pieces - 1]
            opens_quote = word == '"' and not sentence[max(start - 1, 0) : start].strip(" (")
            yield Token(word, start, self._terminal(word, is_initial, opens_quote))
            first += pieces
            is_initial = is_initial and not word[0].isalnum()
        # To a grammar without it, a final stop only says that the sentence ends.
        yield from (token for token in stop if token.text in self._words)

    def _is_abbreviation(self, word: str) -> bool:
        """The full stop belongs to a final "etc.", but not to a final "no."."""
        return word in self._words and word[:-1] not in self._words

    def _terminal(self, word: str, is_initial: bool, opens_quote: bool) -> str:
        """The first spelling that the grammar has, or else the word itself."""
        plain = _plain(word)
        penn = _PENN_SPELLINGS.get(("“" if opens_quote else "”") if word == '"' else word)
        any_case = [self._by_folded.get(_fold(word))]
        # Inside a sentence a capital tells something: "Baker" is a name, and no "baker".
        is_name = word.istitle() and not is_initial
        guesses = (
            [*word_classes(plain), *any_case] if is_name else [*any_case, *word_classes(plain)]
        )
        spellings = [word, plain, self._by_typed.get(plain), penn, *guesses]
        return next((s for s in spellings if s is not None and s in self._words), word)


def _unescaped(word: str) -> str:
    return _PENN_ESCAPE.sub(lambda escape: _PENN_ESCAPES[escape[0]], word)


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).translate(_STRAIGHT_QUOTES)


def _fold(word: str) -> str:
    return _plain(word).casefold()
