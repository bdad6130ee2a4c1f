"""Plain text: read whole or a document a line, and written as each site in its sentence."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO

from npe.formats import recognise, stretches
from npe.formats.corpora import gutenberg
from npe.formats.document import Document, Part, Record, parts_by_line, whole
from npe.formats.escape import neutralise, wants_colour
from npe.formats.excerpts import Tagged, explanation, one_line, probabilities, sentence_around
from npe.formats.files.decode import check_decoded
from npe.formats.files.lines import Line, split_lines
from npe.formats.options import ReadOptions, WriteOptions
from npe.request import Request
from npe.site import Site, apply_edits
from npe.text.code import OpenBlocks

BOLD, DIM, GREEN, ORANGE, PLAIN = "1", "2", "32", "1;33", ""

Run = tuple[str, str]
"""Text and its style."""


def read(source: str, blocks: Iterable[str], options: ReadOptions) -> Iterable[Part]:
    blocks = iter(blocks)
    opening = next(blocks, "")
    blocks = chain([opening], blocks)
    if not options.format:
        recognise.refuse_markup(opening)
        if options.to_rewrite:
            recognise.refuse_program(source, opening)
        if gutenberg.START.search(opening):
            return whole(gutenberg.read)(source, blocks, options)
    if options.lines:
        return _read_lines(source, blocks)

    def read_whole(blocks: Iterable[str]) -> Iterable[Part]:
        return whole(_read_whole)(source, blocks, options)

    if options.falls_silent:
        return stretches.read(read_whole, blocks, options.falls_silent)
    return read_whole(blocks)


def _read_whole(source: str, text: str, saved: str, options: ReadOptions) -> Iterator[Part]:
    yield Record(Document(Request(text), source, source), partial(apply_edits, saved))


def _read_lines(source: str, blocks: Iterable[str]) -> Iterator[Part]:
    """A blank line is a document too, so output stays aligned."""
    open_blocks = OpenBlocks()

    def record_of(line: Line) -> Record:
        code = open_blocks.code_in(line.text)
        check_decoded(line.text)
        request = Request(line.text.rstrip("\r\n"), protected=code)
        document = Document(request, source, line.number, {}, line.number)
        return Record(document, partial(apply_edits, line.text))

    return parts_by_line(source, split_lines(blocks), record_of)


def write(results: Iterable[Tagged], stream: IO[str], options: WriteOptions) -> None:
    in_colour = wants_colour(stream)
    for tagged in results:
        for site, line, column in tagged.places():
            lines = [
                [(tagged.label(line, column), DIM), (" ", PLAIN), *_sentence(tagged, site)],
                [("    ", PLAIN), *_meaning(site)],
            ]
            if site.held_back:
                lines.append([(f"    held back: {site.held_back}", DIM)])
            if options.explain:
                lines += [[(line, DIM)] for line in _explained(site)]
            stream.writelines(_paint(runs, in_colour) + "\n" for runs in lines)


def _sentence(tagged: Tagged, site: Site) -> list[Run]:
    text = tagged.document.text
    start, end = sentence_around(text, site.start, site.end)
    return [
        (one_line(text[start : site.start]), PLAIN),
        (one_line(site.text), BOLD),
        (" [e]", ORANGE),
        (one_line(text[site.end : end]), PLAIN),
    ]


def _meaning(site: Site) -> list[Run]:
    facts = (f"  ({', '.join([site.category, *probabilities(site)])})", DIM)
    if not site.antecedent:
        exophoric = f" (exophoric: {site.exophoric})" if site.exophoric else ""
        return [(f"no antecedent{exophoric}", PLAIN), facts]
    where = "" if site.antecedent.turn is None else " in the context"
    antecedent = f', from "{one_line(site.antecedent.text)}"{where}'
    return [("[e] = ", PLAIN), (one_line(site.fill or ""), GREEN), (antecedent, PLAIN), facts]


def _explained(site: Site) -> Iterator[str]:
    for heading, statements in explanation(site):
        if len(statements) == 1:
            yield f"    {heading}: {statements[0]}"
        else:
            yield f"    {heading}:"
            yield from (f"      {statement}" for statement in statements)


def _paint(runs: Iterable[Run], in_colour: bool) -> str:
    safe = ((neutralise(text).replace("\n", "\\n"), style) for text, style in runs)
    return "".join(
        f"\x1b[{style}m{text}\x1b[0m" if style and in_colour else text for text, style in safe
    )
