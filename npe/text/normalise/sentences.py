"""Sentence boundaries without a parse, so that most sentences never need one."""

import re
from collections.abc import Iterator

from npe.english import words

# A longer stretch is cut, which bounds the work that any rule can do.
MAX_CHARACTERS = 600
BOUNDARY = re.compile(r"""\n|[.?!]++["')\]]*+ """)
CAPITALS = re.compile(r"[A-Z]+")
PRONOUN_I = re.compile(r"\bi\b")


def split(text: str) -> Iterator[tuple[int, int]]:
    """The span of each sentence of a normalised text."""
    start = 0
    for boundary in BOUNDARY.finditer(text):
        if _ends_sentence(boundary):
            yield from _bounded(text, start, boundary.end() - 1)
            start = boundary.end()
    yield from _bounded(text, start, len(text))


def _ends_sentence(boundary: re.Match[str]) -> bool:
    text, mark = boundary.string, boundary[0]
    upcoming = text[boundary.end() : boundary.end() + 1]
    if mark == ". ":
        word = text[max(0, boundary.start() - 8) : boundary.start()].split()[-1:] or [""]
        return not _is_abbreviation(word[0].lstrip('("'), upcoming)
    # '"Two?" she asked' and "two... or three" run on.
    may_run_on = mark.startswith("..") or mark[-2:-1] in ('"', "'", ")", "]")
    return not (may_run_on and upcoming.islower())


def _is_abbreviation(word: str, next_character: str) -> bool:
    if next_character.isdigit() and word.lower() in words.LABELS_OF_NUMBERS:
        return True
    is_initial = word[-1:].isalpha() and (word[-2:-1] == "." or (len(word) == 1 and word != "I"))
    return is_initial or word.lower() in words.ABBREVIATIONS


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > MAX_CHARACTERS:
        limit = start + MAX_CHARACTERS
        cuts = (text.rfind(seam, start + 100, limit) for seam in ("; ", ", ", "and ", "the ", " "))
        cut = text.find(" ", next((found for found in cuts if found > 0), limit), end)
        if cut < 0:
            break
        yield start, cut
        start = cut + 1
    while start < end and text[end - 1] == " ":
        end -= 1
    while start < end and text[start] == " ":
        start += 1
    if start < end:
        yield start, end


def sentence_case(shouted: str) -> str:
    """A sentence in capitals as it would be typed, at the same length."""
    rest = CAPITALS.sub(lambda capitals: capitals[0].lower(), shouted[1:])
    return shouted[0] + PRONOUN_I.sub("I", rest)
