"""Measured sentences as a table to read, as JSON lines, or as CSV."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import IO, NamedTuple

from npe.formats.document import Document
from npe.formats.escape import neutralise
from npe.formats.excerpts import one_line
from npe.formats.jsonl import write_record
from npe.formats.spreadsheet import Row, beside, tabulate, write_delimited
from npe.surprisal.derivations import Analysis
from npe.surprisal.parser import Sentence

_LONGEST_BAR = 40
_MEASURES = ["surprisal", "log2_prefix_probability", "noun_probability", "after_ellipsis"]
_COLUMNS = ["source", "id", "position", "token", "terminal", *_MEASURES, "sentence"]


class Result(NamedTuple):
    line: Document
    number: int
    """Of the sentence within its stimulus, from 1."""
    sentence: Sentence


def write_text(results: Iterable[Result], out: IO[str]) -> None:
    for number, result in enumerate(results):
        if number:
            out.write("\n")
        out.writelines(neutralise(line.rstrip()) + "\n" for line in _table(result.sentence))


def _table(sentence: Sentence) -> Iterable[str]:
    width = max(len(row.token) for row in sentence.rows)
    yield one_line(sentence.text)
    yield f"{'word':{width}}  gap  P(noun)   bits"
    for row in sentence.rows:
        gap = "*" if row.after_ellipsis else ""
        bar = "█" * min(round(row.surprisal or 0), _LONGEST_BAR)
        read_as = f" {row.terminal}" if row.terminal.lower() != row.token.lower() else ""
        numbers = f"{_rounded(row.noun_probability):>7}  {_rounded(row.surprisal):>5}"
        yield f"{row.token:{width}}  {gap:^3}  {numbers}  {bar}{read_as}"
        if row.expected:
            yield "    expected: " + "  ".join(f"{word} {p:.2g}" for word, p in row.expected)
        yield from (f"    {_described(analysis)}" for analysis in row.analyses)
    if sentence.parse:
        yield f"best parse: {_described(sentence.parse)}"
    if not sentence.error and sentence.end.surprisal is None:
        yield "The grammar has no sentence that ends here."


def _rounded(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def _described(analysis: Analysis) -> str:
    return f"{analysis.probability:.3g} {analysis.tree}"


def write_jsonl(results: Iterable[Result], out: IO[str]) -> None:
    for line, number, sentence in results:
        words = sentence.words
        record = {
            "tokens": [row.token for row in words],
            **{name: [getattr(row, name) for row in words] for name in _MEASURES},
            "terminals": [row.terminal for row in words],
            "end": {name: getattr(sentence.end, name) for name in _MEASURES},
            "source": line.source,
            "id": line.id,
            "sentence": number,
            "meta": line.meta,
            "error": sentence.error,
        }
        if any(row.expected for row in sentence.rows):
            record["expected"] = [dict(row.expected) for row in sentence.rows]
        if any(row.analyses for row in words):
            record["analyses"] = [[asdict(analysis) for analysis in row.analyses] for row in words]
        if sentence.parse:
            record["parse"] = asdict(sentence.parse)
        write_record(record, out)


def write_csv(results: Iterable[Result], out: IO[str]) -> None:
    sentences = ((beside(_COLUMNS, result.line.meta), _rows(result)) for result in results)
    write_delimited(tabulate(_COLUMNS, sentences, fields_vary=True), out)


def _rows(result: Result) -> Iterator[Row]:
    line, number, sentence = result
    fields = beside(_COLUMNS, line.meta)
    for position, row in enumerate(sentence.rows if sentence.words else (), 1):
        cells = [line.source, line.id, position, row.token, row.terminal]
        cells += [*(getattr(row, name) for name in _MEASURES), number]
        written = (None if cell is None else str(cell) for cell in cells)
        yield dict(zip(_COLUMNS, written, strict=True)) | fields


WRITERS = {"text": write_text, "jsonl": write_jsonl, "csv": write_csv}
