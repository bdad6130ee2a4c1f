"""Word-by-word measures of a sentence, with its ellipsis sites marked."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Unpack

import npe
from npe.errors import NpeError
from npe.options import Keywords, Options
from npe.surprisal import NOUN_TAGS
from npe.surprisal.chart import END, MAX_WORDS, Chart, bits, too_long
from npe.surprisal.derivations import Analysis
from npe.surprisal.grammar import Grammar
from npe.surprisal.stimuli import sentence_spans
from npe.surprisal.tables import Tables
from npe.surprisal.tokens import Token, Vocabulary


@dataclass(frozen=True)
class Row:
    """One word, or the end of the sentence. What the grammar cannot say is None."""

    token: str
    #: The grammar's word for it: another spelling, or an unknown-word class.
    terminal: str
    #: Whether an ellipsis site comes right before it.
    after_ellipsis: bool
    surprisal: float | None = None
    log2_prefix_probability: float | None = None
    #: The probability, before it was read, that a noun would come in its place.
    noun_probability: float | None = None
    #: The likeliest words in its place, and the likeliest analyses once it is read.
    expected: tuple[tuple[str, float], ...] = ()
    analyses: tuple[Analysis, ...] = ()


@dataclass(frozen=True)
class Sentence:
    text: str
    words: tuple[Row, ...]
    end: Row
    parse: Analysis | None = None
    #: Why the measures stop before the last word, if they do.
    error: str | None = None

    @property
    def rows(self) -> tuple[Row, ...]:
        return (*self.words, self.end)


class Parser:
    """A grammar made ready for parsing; by default, the small one that ships with npe.

    `options`, such as `kinds`, go to `npe.find`, which marks the sites.
    """

    def __init__(
        self,
        grammar: Grammar | None = None,
        *,
        noun_tags: Collection[str] = NOUN_TAGS,
        **options: Unpack[Keywords],
    ) -> None:
        Options(**options)  # so that a mistake is refused before any work
        self._options = options
        self._tables = Tables(grammar or Grammar.load())
        self._vocabulary = Vocabulary(self._tables.words)
        self._noun_tags = [tag for tag in noun_tags if self._tables.labelled([tag])]
        if not self._noun_tags and noun_tags != NOUN_TAGS:
            raise NpeError(f"the grammar has none of the noun tags {', '.join(noun_tags)}")

    def chart(self, words: str | Iterable[str] = ()) -> Chart:
        """The chart after a typed prefix, or after a list of the grammar's own words."""
        if isinstance(words, str):
            words = [token.terminal for token in self._tokenize(words)]
        chart = Chart(self._tables)
        for word in words:
            chart.read(word)
        return chart

    def measure(
        self, sentence: str, *, parse: bool = False, expected: int = 0, analyses: int = 0
    ) -> Sentence:
        """Measure each word, and the end. A word that the grammar cannot produce sets `error`.

        On request, add the best parse, and so many expected words and analyses for each word.
        """
        return self._measure(sentence, self._gaps(sentence), parse, expected, analyses)

    def measure_each(
        self, stimulus: str, *, parse: bool = False, expected: int = 0, analyses: int = 0
    ) -> Iterator[Sentence]:
        """As `measure`, starting afresh at each sentence. Sites are found in the whole text."""
        gaps = self._gaps(stimulus)
        for start, end in sentence_spans(stimulus):
            own = [gap - start for gap in gaps[bisect_right(gaps, start) : bisect_right(gaps, end)]]
            yield self._measure(stimulus[start:end].rstrip(), own, parse, expected, analyses)

    def _gaps(self, text: str) -> list[int]:
        return [site.end for site in npe.find(text, **self._options)]

    def _measure(
        self, sentence: str, gaps: list[int], parse: bool, expected: int, analyses: int
    ) -> Sentence:
        try:
            tokens = self._tokenize(sentence)
        except NpeError as error:
            return Sentence(sentence, (), Row(END, END, False), error=str(error))
        starts = [token.start for token in tokens]
        after_gap = {bisect_left(starts, gap) for gap in gaps}
        blank = [Row(t.text, t.terminal, i in after_gap) for i, t in enumerate(tokens)]
        blank.append(Row(END, END, len(tokens) in after_gap))

        chart, rows, problem = self.chart(), [], None
        try:
            for row in self._fill(chart, blank, expected, analyses):
                rows.append(row)
        except NpeError as error:
            problem = str(error)
        *words, end = rows + blank[len(rows) :]
        best = chart.best_parse() if parse and not problem else None
        return Sentence(sentence, tuple(words), end, best, problem)

    def _tokenize(self, sentence: str) -> list[Token]:
        tokens = list(islice(self._vocabulary.tokenize(sentence), MAX_WORDS + 1))
        if len(tokens) > MAX_WORDS:
            raise too_long()
        return tokens

    def _fill(self, chart: Chart, rows: list[Row], expected: int, analyses: int) -> Iterator[Row]:
        *words, end = rows
        for row in words:
            row = self._with_expectations(row, chart, expected)
            surprisal = chart.read(row.terminal, typed_as=row.token)
            yield replace(
                row,
                surprisal=surprisal,
                log2_prefix_probability=chart.log2_prefix_probability,
                analyses=tuple(chart.analyses(analyses)) if analyses else (),
            )
        end = self._with_expectations(end, chart, expected)
        if probability := chart.end_probability:
            total = chart.log2_prefix_probability - bits(probability)
            end = replace(end, surprisal=bits(probability), log2_prefix_probability=total)
        yield end

    def _with_expectations(self, row: Row, chart: Chart, count: int) -> Row:
        noun = chart.category_probability(self._noun_tags) if self._noun_tags else None
        expected = tuple(islice(chart.next_words().items(), count)) if count else ()
        return replace(row, noun_probability=noun, expected=expected)
