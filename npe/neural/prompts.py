"""The stretches of text that the model reads. They depend on the words alone, not on a parse."""

from typing import NamedTuple

from npe.kinds.nominal.fill.filler import BEFORE_A_NOUN
from npe.kinds.nominal.licensors import Remnant
from npe.text.passage import Sentence, Word

# Characters before and after the licensor.
PLAIN_REACH = (90, 60)
CLOZE_REACH = (420, 70)


class Prompt(NamedTuple):
    """Text, cut at the place that the model is asked about."""

    before: str
    after: str


class Window:
    """Whole words on either side of a licensor, across sentences and turns."""

    def __init__(self, site: Remnant, reach: tuple[int, int]) -> None:
        self._site = site
        sentence = site.sentence
        before, after = sentence.text[: site.start], sentence.text[site.gap :]
        # Where each sentence starts, counted from the licensor.
        self._starts = {sentence: -len(before)}
        later = sentence
        for earlier in sentence.earlier():
            if len(before) > reach[0]:
                break
            before = earlier.text + _seam(later) + before
            self._starts[earlier] = -len(before)
            later = earlier
        for later in sentence.passage.sentences[sentence.index + 1 : sentence.index + 3]:
            after += _seam(later) + later.text
        self._before = before if len(before) <= reach[0] else before[-reach[0] :].partition(" ")[2]
        self._after = after if len(after) <= reach[1] else after[: reach[1]].rpartition(" ")[0]
        self._licensor = sentence.text[site.start : site.gap]

    def plain(self) -> Prompt:
        """The text as it stands, cut after the licensor."""
        return Prompt(self._before + self._licensor, self._after)

    def cloze(self) -> Prompt:
        """Cut where the noun would be spoken: "mine" is "my _", and "this one" is "this _"."""
        return Prompt((self._before + self._before_a_noun()).rstrip(" "), self._after)

    def place_of(self, word: Word) -> int | None:
        """Where a word starts in the cloze's two parts joined, if it lies in them."""
        if word.sentence is self._site.sentence and word.start >= self._site.gap:
            distance = word.start - self._site.gap
            return len(self.cloze().before) + distance if distance < len(self._after) else None
        if word.sentence not in self._starts:
            return None
        place = len(self._before) + self._starts[word.sentence] + word.start
        return place if place >= 0 else None

    def _before_a_noun(self) -> str:
        form = self._site.form
        if self._site.category == "one":
            return ""
        if form in BEFORE_A_NOUN:
            determiner = BEFORE_A_NOUN[form]
            return determiner.capitalize() if self._licensor[0].isupper() else determiner
        return f"{self._licensor} of" if form == "couple" else self._licensor


def _seam(sentence: Sentence) -> str:
    return "\n" if sentence.opens_turn else " "
