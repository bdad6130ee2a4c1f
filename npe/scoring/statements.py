"""A rule's reason, stated in the text's own words."""

import re
from collections.abc import Callable, Iterable
from string import Formatter
from typing import Any, TypeVar

from npe import syntax
from npe.stages import Candidate, Phrase
from npe.text.passage import NOTHING, Word

Subject = TypeVar("Subject")
Reason = str | Callable[[Subject], str | None]
"""A template that names the subject's words, as in "{noun} follows {site.before}.", or a function.

A cue reads tags, and so may fire where its plain wording would be false. A function then
returns None.
"""

MAX_QUOTED_WORDS = 6
# A statement opens with a capital, but *iPhone* keeps its spelling.
OPENING_QUOTE = re.compile(r'^"[a-z](?![A-Z])')


def state(reason: Reason[Subject], subject: Subject) -> str | None:
    statement = _Template().format(reason, subject) if isinstance(reason, str) else reason(subject)
    return statement and OPENING_QUOTE.sub(lambda opening: opening[0].upper(), statement)


def state_all(reasons: Iterable[Reason[Subject]], subject: Subject) -> list[str]:
    return [statement for reason in reasons if (statement := state(reason, subject))]


def quote(first: Word, last: Word | None = None) -> str:
    """The words as the user wrote them, whole where the parser splits *can't* or *T-shirt*."""
    last = last or first
    if first.tag == "POS" and first.before is not NOTHING:
        first = first.before
    while _is_joined(first.before, first):
        first = first.before
    while _is_joined(last, last.after):
        last = last.after
    end = last.end - (last.text == "I.")  # the parser takes it for an initial
    _, _, written = first.sentence.locate(first.start, end)
    return f'"{" ".join(written.split())}"'


def quote_phrase(phrase: Phrase) -> str:
    if len(phrase.words) <= MAX_QUOTED_WORDS:
        return quote(phrase.first, phrase.last)
    return quote(phrase.first, phrase.words[MAX_QUOTED_WORDS - 2]).removesuffix('"') + ' …"'


def name_of(candidate: Candidate) -> str:
    return quote_phrase(candidate.phrase) if candidate.phrase else "something outside the text"


def _is_joined(left: Word, right: Word) -> bool:
    if NOTHING in (left, right) or left.end != right.start:
        return False
    is_split = left.text[-1].isalnum() and right.text[0].isalnum()
    return is_split or syntax.is_hyphen(left) or syntax.is_hyphen(right)


class _Template(Formatter):
    def get_value(self, key: int | str, args: Any, kwargs: Any) -> Any:
        return getattr(args[0], str(key))

    def format_field(self, value: Any, format_spec: str) -> str:
        return quote_phrase(value) if isinstance(value, Phrase) else quote(value)
