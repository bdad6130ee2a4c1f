"""A site's place and surroundings, at a cost that does not grow with the text."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from npe.formats.document import Document, Unit
from npe.site import OF_ANTECEDENT, Site

WORD = re.compile(r"[^\W_][^\s–—]*")
SPACE = re.compile(r"\s+")
SENTENCE_REACH = 300


class Tagged(NamedTuple):
    document: Document
    sites: Sequence[Site]

    def places(self) -> Iterator[tuple[Site, int, int]]:
        """Each site with its line and column, counted from 1."""
        text = self.document.text
        line, line_start, done = self.document.first_line or 1, 0, 0
        for site in self.sites:
            if origin := self.document.origin:
                lines_down, column = origin.line_and_column(site.start)
                yield site, line + lines_down, column + 1
                continue
            passed = text[done : site.start]
            if breaks := passed.count("\n") + passed.count("\r") - passed.count("\r\n"):
                line += breaks
                line_start = done + max(passed.rfind("\n"), passed.rfind("\r")) + 1
            done = site.start
            yield site, line, site.start - line_start + 1

    def label(self, line: int, column: int) -> str:
        """`file:line:column`, with the record's id where lines are counted within a field."""
        document = self.document
        record = f"[{document.id}]" if document.first_line is None else ""
        return f"{document.source or ''}{record}:{line}:{column}".removeprefix(":")


def probabilities(site: Site) -> list[str]:
    """A site that an earlier release stored has no confidence."""
    figures = {"score": site.score, "confidence": site.confidence}
    return [f"{name} {figure:.2f}" for name, figure in figures.items() if figure is not None]


def explanation(site: Site) -> list[tuple[str, Sequence[str]]]:
    """Each heading that has statements, with them."""
    of_site = [why for why in site.reasons if not why.startswith(OF_ANTECEDENT)]
    of_antecedent = [why.removeprefix(OF_ANTECEDENT) for why in site.reasons if why not in of_site]
    readings = (f"{r.fill or '(not in the text)'} {r.probability:.2f}" for r in site.readings)
    parts = {
        "why a site": of_site,
        "why this antecedent" if site.antecedent else "why no antecedent": of_antecedent,
        "readings": ["; ".join(readings)] if site.readings else [],
    }
    return [(heading, statements) for heading, statements in parts.items() if statements]


def count_words(text: str) -> int:
    """Runs between spaces or dashes that hold a letter or a digit."""
    return sum(1 for _ in WORD.finditer(text))


def words_by_speaker(document: Document) -> Counter[str | None]:
    """They add up to the document's words. None stands for text that has no speaker."""
    starts = [word.start() for word in WORD.finditer(document.text)]
    words: Counter[str | None] = Counter()
    for unit, after in pairwise([Unit(0), *document.units, Unit(len(document.text))]):
        words[unit.speaker] += bisect_left(starts, after.start) - bisect_left(starts, unit.start)
    return +words


def per_thousand(sites: float, words: int) -> float:
    return round(1000 * sites / words, 2) if words else 0.0


def one_line(text: str) -> str:
    return SPACE.sub(" ", text)


def words_before(text: str, end: int, width: int) -> int:
    """Where the whole words start that fit in `width` characters before `end`."""
    if end <= width:
        return 0
    space = SPACE.search(text, end - width - 1, end)
    return space.end() if space else end - width


def words_after(text: str, start: int, width: int) -> int:
    """Where the whole words end that fit in `width` characters after `start`."""
    if start + width >= len(text):
        return len(text)
    space = SPACE.search(text[start : start + width + 1][::-1])
    return start + width + 1 - space.end() if space else start + width


def sentence_around(text: str, start: int, end: int) -> tuple[int, int]:
    """The span of the sentence that holds `start:end`, or of as much as is within reach."""
    from npe.text.passage import Passage

    first = words_before(text, start, SENTENCE_REACH)
    for sentence in Passage(text[first : words_after(text, end, SENTENCE_REACH)], first).sentences:
        opens, closes, _ = sentence.locate(0, len(sentence.text))
        if closes > start:
            return min(opens, start), max(closes, end)
    return start, end
