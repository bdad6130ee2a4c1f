"""Users' files as a stream of documents."""

from collections.abc import Iterator
from dataclasses import dataclass

from npe.errors import NpeError
from npe.read import decode, jsonl, plain, table
from npe.read.document import Part, Skipped, Unreadable
from npe.read.sources import Source

FORMATS = ("text", "jsonl", "csv", "tsv")
FORMAT_OF_SUFFIX = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    ".csv": "csv",
    ".tsv": "tsv",
}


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
                bom, blocks = decode.split_bom(decode.decode(stream, encodings))
                if bom:
                    yield Skipped(bom)
                yield from self._parts(format, source.name, blocks)
        except NpeError as error:
            yield Unreadable(f"{source.name}: {error}")

    def _parts(self, format: str, source: str, blocks: Iterator[str]) -> Iterator[Part]:
        if format == "jsonl":
            return jsonl.read(source, blocks, self.column or "text")
        if format in ("csv", "tsv"):
            return table.read(source, blocks, self.column or "text")
        if self.lines:
            return plain.read_lines(source, blocks, self.context_lines)
        return plain.read_whole(source, blocks)
