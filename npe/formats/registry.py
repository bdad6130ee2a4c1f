"""The table of formats. Every command imports it, so a format imports its libraries on use."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import BufferedReader
from itertools import chain
from pathlib import Path
from typing import IO, cast

from npe.errors import NpeError
from npe.formats import (
    brat,
    chart,
    concordance,
    jsonl,
    page,
    recognise,
    summary,
    table,
    text,
    workbook,
)
from npe.formats.context import with_context
from npe.formats.corpora import chat, conllu, docx, gutenberg, html, markdown, subtitles, xml
from npe.formats.document import Part, ReadBlocks, Skipped, Unreadable, whole
from npe.formats.excerpts import Tagged
from npe.formats.files.decode import BOM, ENCODINGS, UNICODE, decode
from npe.formats.files.output import open_output
from npe.formats.files.sources import CutShortError, Source, suffix_of
from npe.formats.options import ReadOptions, WriteOptions

JSON_OBJECT = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*" *:')
OPENING_BYTES = 4096

Read = Callable[[str, IO[bytes], ReadOptions], Iterable[Part]]
"""Takes the source's name and its bytes. Raising `NpeError` gives up on the rest of the file."""
Write = Callable[[Iterable[Tagged], Path | None, WriteOptions], None]
"""Takes the results and the output's path, which is None for standard output."""


@dataclass(frozen=True)
class Format:
    suffixes: Sequence[str] = ()
    read: Read | None = None
    write: Write | None = None
    """Writes the results of `tag`. What `resolve` writes comes from each `Record` that was read."""
    can_join: bool = False
    """Whether two such files, end to end, make one."""
    has_fields: bool = False
    """Whether its documents have fields beside their text, such as other columns or speakers."""
    fields_vary: bool = False
    """Whether those may differ within one file."""
    declares_encoding: bool = False
    not_rewritten: str | None = None
    """Why `resolve` refuses it."""


def from_text(read: ReadBlocks, encodings: Sequence[str] = ENCODINGS) -> Read:
    """For a reader that takes blocks of text, with no byte order mark."""

    def read_bytes(source: str, stream: IO[bytes], options: ReadOptions) -> Iterator[Part]:
        chosen: list[str] = []
        blocks = decode(
            stream, [options.encoding] if options.encoding else encodings, chosen.append
        )
        first = next(blocks, "")
        opening = first.removeprefix(BOM)
        if "\0" in opening:
            raise NpeError(
                "a binary file (it has NUL bytes); save it as plain text or CSV, in UTF-8"
            )
        # Read as prose, JSON gives results that look right and are not.
        if read is not jsonl.read and not options.format and JSON_OBJECT.match(opening):
            raise NpeError("looks like JSON; name it .jsonl, or add --input-format jsonl")
        mark = [Skipped(BOM)] if opening != first else []
        for part in chain(mark, read(source, chain([opening], blocks), options)):
            if chosen:
                yield Skipped("", encoding=chosen.pop())
            yield part

    return read_bytes


def to_text(write: Callable[[Iterable[Tagged], IO[str], WriteOptions], None]) -> Write:
    """For a writer that takes a stream of text."""

    def write_file(results: Iterable[Tagged], output: Path | None, options: WriteOptions) -> None:
        with open_output(output, is_whole=options.is_whole) as stream:
            write(results, stream, options)

    return write_file


OUT_OF_STEP = "a fill would put its annotation out of step with its words"

FORMATS = {
    "text": Format((".txt",), from_text(text.read), to_text(text.write), can_join=True),
    "jsonl": Format(
        (".jsonl", ".ndjson"),
        from_text(jsonl.read, UNICODE),
        to_text(jsonl.write),
        can_join=True,
        fields_vary=True,
    ),
    "json": Format((".json",), from_text(jsonl.read, UNICODE), fields_vary=True),
    "csv": Format((".csv",), from_text(table.read), concordance.write, has_fields=True),
    "tsv": Format((".tsv",), from_text(table.read), concordance.write, has_fields=True),
    "xlsx": Format(
        (workbook.SUFFIX,),
        workbook.read,
        concordance.write,
        fields_vary=True,
        not_rewritten="a copy would lose its formulas and formatting; save the sheet as CSV",
    ),
    "summary": Format(chart.SUFFIXES, write=summary.write),
    "brat": Format(write=brat.write),
    "html": Format(
        (".html", ".htm", ".xhtml"),
        from_text(whole(html.read)),
        to_text(page.write),
        declares_encoding=True,
    ),
    "xml": Format(
        (".xml", ".tei"), from_text(whole(xml.read)), has_fields=True, declares_encoding=True
    ),
    "markdown": Format(
        (".md", ".markdown", ".rmd", ".qmd"), from_text(whole(markdown.read)), can_join=True
    ),
    "srt": Format((".srt",), from_text(whole(subtitles.read_srt)), has_fields=True),
    "vtt": Format((".vtt",), from_text(whole(subtitles.read_vtt)), has_fields=True),
    "chat": Format(
        (".cha",), from_text(whole(chat.read)), has_fields=True, not_rewritten=OUT_OF_STEP
    ),
    "conllu": Format(
        (".conllu",), from_text(conllu.read), fields_vary=True, not_rewritten=OUT_OF_STEP
    ),
    "docx": Format(
        (".docx",),
        docx.read,
        has_fields=True,
        not_rewritten="npe cannot write .docx; save it as text",
    ),
    "gutenberg": Format(read=from_text(whole(gutenberg.read)), can_join=True),
}
READERS = {name: format.read for name, format in FORMATS.items() if format.read}
WRITERS = {name: format.write for name, format in FORMATS.items() if format.write}


def read(source: Source, options: ReadOptions) -> Iterator[Part]:
    """Bad input is yielded, never raised, so that a batch goes on."""
    try:
        with source.open() as stream:
            name = input_format(source, options)
            opening = cast(BufferedReader, stream).peek(OPENING_BYTES)
            recognise.refuse_foreign(opening, "" if options.format else source.suffix)
            if options.to_rewrite and FORMATS[name].not_rewritten:
                raise NpeError(f"not rewritten: {FORMATS[name].not_rewritten}")
            if FORMATS[name].declares_encoding and not options.encoding:
                options = replace(options, encoding=recognise.declared_encoding(opening))
            parts = READERS[name](source.name, stream, options)
            count = options.context_lines
            yield from with_context(parts, count) if count else parts
    except NpeError as error:
        yield Unreadable(f"{source.name}: {error}", isinstance(error, CutShortError))


def input_format(source: Source, options: ReadOptions) -> str:
    named = _by_suffix(READERS).get(source.suffix, "text")
    # Asking for a column says that it is a table: Excel saves "Unicode Text" as .txt.
    is_table = named == "text" and options.column and not source.folder
    return options.format or ("csv" if is_table else named)


def output_format(output: Path | None, names: Collection[str] = WRITERS) -> str:
    """Which of a command's formats the output's extension names."""
    known, suffix = _by_suffix(names), suffix_of(output) if output else ""
    if suffix and suffix not in known:
        choices = ", ".join(known)
        raise NpeError(f"no format goes with {suffix!r}; use one of {choices}, or add --format")
    return known.get(suffix, "text")


def fields_vary(sources: Sequence[Source], options: ReadOptions) -> bool:
    """Whether a later document may have fields that the first one lacks."""
    formats = (FORMATS[input_format(source, options)] for source in sources)
    return any(it.fields_vary or (it.has_fields and len(sources) > 1) for it in formats)


def _by_suffix(names: Iterable[str]) -> dict[str, str]:
    return {suffix: name for name in names for suffix in FORMATS[name].suffixes}
