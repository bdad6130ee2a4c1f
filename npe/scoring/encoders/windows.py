"""The stretch of text around a licensor that goes into a prompt."""

import re
from typing import Protocol

from npe.english import words
from npe.scoring.encoders.prompts import FORMS, Prompt
from npe.text.passage import Sentence, Word, within_reach

# Characters before and after the licensor.
PLAIN_REACH = (90, 60)
CLOZE_REACH = (400, 70)
# The verb of "Mine's cold", and the negation of "I do not".
CLITIC = re.compile(r"(?i)'s$")
NEGATION = re.compile(r"(?i) not\b")


class Place(Protocol):
    """A licensor, parsed or not."""

    sentence: Sentence
    start: int
    end: int
    category: str


def plain(kind: str, place: Place) -> Prompt:
    """The text as it stands, to ask whether the licensor is a site."""
    window = _Window(place.sentence, place.start, place.end, PLAIN_REACH)
    return window.prompt(window.licensor, _form(kind, window.licensor), is_cloze=False)


class Cloze:
    """A mask where the missing words would be: "my _" for *mine*, "this _" for *this one*."""

    def __init__(self, kind: str, place: Place) -> None:
        sentence, end = place.sentence, place.end
        if kind == "verb":
            end += len(negation[0]) if (negation := NEGATION.match(sentence.text, end)) else 0
        elif place.category != "noun_possessive" and CLITIC.search(sentence.text, 0, end):
            end -= len("'s")
        self._window = _Window(sentence, place.start, end, CLOZE_REACH)
        written = self._window.licensor
        spoken = written if kind == "verb" else _before_a_noun(kind, written)
        self.prompt = self._window.prompt(spoken, _form(kind, written), is_cloze=True)

    def position_of(self, word: Word) -> int | None:
        """Where a word starts in the prompt, if it is in it."""
        window, size = self._window, len(self.prompt.text)
        if word.sentence not in window.starts:
            return None
        offset = window.starts[word.sentence] + word.start - len(window.licensor)
        if offset >= 0:
            position = size - len(window.after) + offset
        else:
            position = len(window.before + window.licensor) + offset
        return position if 0 <= position < size else None


class _Window:
    """Whole words on either side of a licensor, across sentences and turns."""

    def __init__(self, sentence: Sentence, start: int, end: int, reach: tuple[int, int]) -> None:
        before, after = sentence.text[:start], sentence.text[end:]
        self.starts = {sentence: -start}
        """Where each sentence up to the licensor's starts, counted from the licensor."""
        later = sentence
        for earlier in within_reach(sentence, start, reach[0])[1:]:
            before = earlier.text + _seam(later) + before
            self.starts[earlier] = -len(before)
            later = earlier
        for later in sentence.passage.sentences[sentence.index + 1 : sentence.index + 3]:
            after += _seam(later) + later.text
        self.before = before if len(before) <= reach[0] else before[-reach[0] :].partition(" ")[2]
        self.after = after if len(after) <= reach[1] else after[: reach[1]].rpartition(" ")[0]
        self.licensor = sentence.text[start:end]

    def prompt(self, licensor: str, form: str, is_cloze: bool) -> Prompt:
        before = self.before if licensor else self.before.rstrip(" ")
        span = len(before), len(before) + len(licensor)
        return Prompt(before + licensor + self.after, [span], form, is_cloze)


def _form(kind: str, licensor: str) -> str:
    return licensor.lower() if kind == "one" and licensor.lower() in FORMS else kind


def _before_a_noun(kind: str, licensor: str) -> str:
    lower = licensor.lower()
    if kind == "one":
        spoken = "other" if lower == "others" else ""
    else:
        spoken = "couple of" if lower == "couple" else words.BEFORE_A_NOUN.get(lower, lower)
    if spoken == lower:
        return licensor
    return spoken.capitalize() if licensor[0].isupper() else spoken


def _seam(sentence: Sentence) -> str:
    return "\n" if sentence.opens_turn else " "
