"""A prompt as an encoder's word pieces."""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from npe.errors import NpeError
from npe.scoring.encoders.prompts import Prompt

PLAIN, LICENSOR, CAPITALISED = ROLES = range(3)
# On each side of the licensors. English stays far below this, but one emoji may be four tokens.
MAX_TOKENS = 200
SPECIAL_TOKENS = (("[CLS]", "[SEP]", "[MASK]"), ("<s>", "</s>", "<mask>"))
LINE_BREAK = "\N{PILCROW SIGN}"


class Tokens(NamedTuple):
    ids: list[int]
    roles: list[int]
    """They mark the licensor, and restore the capitals that an uncased vocabulary drops."""
    ends: list[int]
    """Where each token ends in the prompt. A special token ends where the one before it does."""
    foci: list[int]
    """For each licensor, the index of its mask, or else of its last token."""


class Vocabulary:
    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        try:
            self._tokenizer = Tokenizer.from_file(str(path))
        except Exception as error:  # it raises nothing narrower
            raise NpeError(f"{str(path)!r} is missing or damaged") from error
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # "[MASK]" in a user's text is only text
        is_word_piece = self._tokenizer.token_to_id("[MASK]") is not None
        specials = SPECIAL_TOKENS[0 if is_word_piece else 1]
        self._start, self._end, self._mask = (self._id_of(token, path) for token in specials)
        # WordPiece drops white space, and with it the change of speaker.
        self._line_break = LINE_BREAK if is_word_piece else "\n"

    def _id_of(self, token: str, path: Path) -> int:
        if (found := self._tokenizer.token_to_id(token)) is None:
            raise NpeError(f"{str(path)!r} belongs to another model")
        return int(found)

    def tokens(self, prompt: Prompt) -> Tokens:
        # A lone surrogate is one character, and the tokenizer takes only valid Unicode.
        text = prompt.text.encode(errors="replace").decode().replace("\n", self._line_break)
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        ids, ends = [self._start, *encoding.ids], [0, *(end for _, end in encoding.offsets)]
        roles = [PLAIN, *(CAPITALISED * text[i : i + 1].isupper() for i, _ in encoding.offsets)]
        foci = []
        for start, end in prompt.licensors:
            first, stop = bisect_right(ends, start), bisect_right(ends, end)
            roles[first:stop] = [LICENSOR] * (stop - first)
            if prompt.is_cloze:
                ids.insert(stop, self._mask)
                roles.insert(stop, LICENSOR)
                ends.insert(stop, ends[stop - 1])
            foci.append(stop - 1 + prompt.is_cloze)
        first = max(1, foci[0] - MAX_TOKENS)
        kept = slice(first, foci[-1] + MAX_TOKENS)
        return Tokens(
            [self._start, *ids[kept], self._end],
            [PLAIN, *roles[kept], PLAIN],
            [ends[first - 1], *ends[kept], ends[kept][-1] if ends[kept] else 0],
            [focus - first + 1 for focus in foci],
        )

    def first_piece(self, word: str) -> int:
        """Of a word in the middle of a sentence."""
        return int(self._tokenizer.encode(f" {word}", add_special_tokens=False).ids[0])

    def spelling(self, piece: int) -> str:
        """With a space in front, if it starts a word."""
        return str(self._tokenizer.decode([piece]))
