"""Text as the language model's word pieces."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from npe.errors import NpeError
from npe.neural.prompts import Prompt

if TYPE_CHECKING:
    from tokenizers import Encoding

START, END, MASK = 0, 2, 50264
# On each side of the focus. English stays far below this, but one emoji may be four tokens.
MAX_TOKENS = 200


class Tokens(NamedTuple):
    ids: list[int]
    focus: int
    """The index of the token that the model is asked about."""
    ends: list[int]
    """Where each token ends in the prompt's two parts joined."""


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        path = str(folder / "tokenizer.json")
        try:
            self._tokenizer = Tokenizer.from_file(path)
        except Exception as error:  # it raises nothing narrower
            raise NpeError(f"{path!r} is damaged") from error
        if self._tokenizer.token_to_id("<mask>") != MASK:
            raise NpeError(f"{path!r} belongs to another model")
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # "<mask>" in a user's text is only text

    def tokens(self, prompt: Prompt, *gap: int) -> Tokens:
        """The focus is the last token of `gap`, or else the last before the cut."""
        before, after = map(self._encode, prompt)
        before.truncate(MAX_TOKENS, direction="left")
        after.truncate(MAX_TOKENS)
        left, cut = [START, *before.ids, *gap], len(prompt.before)
        # The start token stands for any text that was cut off.
        ends = [before.offsets[0][0] if before.ids else 0, *(end for _, end in before.offsets)]
        ends += [cut] * len(gap) + [cut + end for _, end in after.offsets]
        return Tokens([*left, *after.ids, END], len(left) - 1, ends)

    def pieces(self, word: str) -> list[int]:
        return list(self._encode(f" {word}").ids)

    def spelling(self, piece: int) -> str:
        """With a space in front, if it starts a word."""
        return str(self._tokenizer.decode([piece]))

    def _encode(self, text: str) -> "Encoding":
        # A lone surrogate is one character, and the tokenizer takes only valid Unicode.
        valid = text.encode(errors="replace").decode()
        return self._tokenizer.encode(valid, add_special_tokens=False)
