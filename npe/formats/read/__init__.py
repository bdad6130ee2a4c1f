"""Users' files as a stream of documents."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from npe.errors import NpeError
from npe.formats.read import decode, jsonl, plain, table
from npe.formats.read.document import Part, Skipped, Unreadable
from npe.formats.read.sources import Source

FORMATS = ("text", "jsonl", "csv", "tsv")
FORMAT_OF_SUFFIX = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    ".csv": "csv",
    ".tsv": "tsv",
}
JSON_OBJECT = re.compile(r'\s*\{ *"[^"\n]*" *:')


@dataclass(frozen=True)
class Reader:
    format: str | None = None
    """By default, each source's extension decides."""
    column: str | None = None
    lines: bool = False
    context_lines: int = 0

    def format_of(self, source: Source) -> str:
        # Asking for a column says that it is a table: Excel saves "Unicode Text" as .txt.
        default = "csv" if self.column and not source.folder else "text"
        return self.format or FORMAT_OF_SUFFIX.get(source.suffix, default)

    def read(self, source: Source) -> Iterator[Part]:
        """Bad input is yielded, never raised, so that a batch goes on."""
        format = self.format_of(source)
        encodings = decode.UNICODE if format == "jsonl" else decode.ENCODINGS
        try:
            with source.open() as stream:
                blocks = decode.decode(stream, encodings)
                first = next(blocks, "")
                opening = first.removeprefix(decode.BOM)
                self._check_opening(format, opening)
                if opening != first:
                    yield Skipped(decode.BOM)
                yield from self._parts(format, source.name, chain([opening], blocks))
        except NpeError as error:
            yield Unreadable(f"{source.name}: {error}")

    def _check_opening(self, format: str, opening: str) -> None:
        if "\0" in opening:
            raise NpeError(
                "a binary file (it has NUL bytes); save it as plain text or CSV, in UTF-8"
            )
        # Read as prose, JSON gives results that look right and are not.
        if format != "jsonl" and not self.format and JSON_OBJECT.match(opening):
            raise NpeError("looks like JSON Lines; name it .jsonl, or add --input-format jsonl")

    def _parts(self, format: str, source: str, blocks: Iterator[str]) -> Iterator[Part]:
        if format == "jsonl":
            return jsonl.read(source, blocks, self.column or "text")
        if format in ("csv", "tsv"):
            return table.read(source, blocks, self.column or "text")
        if self.lines:
            return plain.read_lines(source, blocks, self.context_lines)
        return plain.read_whole(source, blocks)
