"""Whether an edit gives a sentence that the gold accepts."""

import re
from collections.abc import Iterator
from itertools import product

from eval.gold import GoldSite
from npe import Edit

OPTIONAL_WORDS = re.compile(r"\(([^()]*)\)")
NEGATION = re.compile(r"\s+not\b", re.IGNORECASE)
WORD = re.compile(r"[^\W_]+")


def is_accepted(edit: Edit, site: GoldSite, text: str) -> bool:
    """Whether the edit and some accepted replacement give the same text."""
    negation = NEGATION.match(text, site.end) if site.kind == "verb" else None
    replaced = Edit(site.start, negation.end() if negation else site.end, "")
    # One character more on each side shows words that an edit has run together.
    first = max(0, min(edit.start, replaced.start) - 1)
    last = max(edit.end, replaced.end) + 1

    def result(at: Edit, words: str) -> list[str]:
        return _plain(text[first : at.start] + words + text[at.end : last])

    accepted = (words for pattern in site.accept or () for words in expansions(pattern))
    return result(edit, edit.text) in (result(replaced, words) for words in accepted)


def expansions(pattern: str) -> Iterator[str]:
    """The pattern with and without each of its bracketed parts."""
    parts = OPTIONAL_WORDS.split(pattern)
    choices = [(part, "") if i % 2 else (part,) for i, part in enumerate(parts)]
    return map("".join, product(*choices))


def _plain(text: str) -> list[str]:
    """Case, punctuation and *a* against *an* make no difference."""
    return ["a" if word == "an" else word for word in WORD.findall(text.lower())]
