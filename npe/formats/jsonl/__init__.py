"""JSON Lines or a JSON array. Each value is a record, a chat message or a conversation."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import IO

from npe.formats.document import Part, Skipped, parts_by_line
from npe.formats.escape import neutralise
from npe.formats.excerpts import Tagged, count_words
from npe.formats.files.decode import check_decoded
from npe.formats.files.lines import Line, split_lines
from npe.formats.jsonl import arrays
from npe.formats.jsonl.records import document_of, parts_of
from npe.formats.jsonl.spelling import dumps, loads
from npe.formats.options import ReadOptions, WriteOptions

__all__ = ["document_of", "read", "write", "write_record"]

# An array, or an object that goes on past its first line.
NOT_LINES = re.compile(
    r'\s*(?:\[\s*(?:[\[\]{"]|$)|\{\s*$|\{(?:[^\r\n]*[\[{,])?[ \t]*[\r\n]++[ \t"])'
)


def read(source: str, blocks: Iterable[str], options: ReadOptions) -> Iterator[Part]:
    blocks = iter(blocks)
    opening = next(blocks, "")
    blocks = chain([opening], blocks)
    if NOT_LINES.match(opening):
        yield from arrays.read(source, blocks, options.text_field)
        return
    read_line = partial(_parts_of_line, source, options.text_field)
    for parts in parts_by_line(source, split_lines(blocks), read_line):
        yield from [parts] if isinstance(parts, Skipped) else parts


def _parts_of_line(source: str, key: str, line: Line) -> list[Part]:
    # Files joined by `cat` have byte order marks inside.
    if not (content := line.text.lstrip("\ufeff").rstrip()):
        return [Skipped(line.text)]
    check_decoded(content)
    return parts_of(loads(content), line.text, source, line.number, key)


def write(results: Iterable[Tagged], stream: IO[str], options: WriteOptions) -> None:
    for tagged in results:
        document = tagged.document
        record = {
            "id": document.id,
            "source": document.source,
            "words": count_words(document.text),
            "meta": document.meta,
            "sites": [
                {
                    **document.as_saved(site).to_dict(),
                    "line": line,
                    "column": column,
                    **document.labels_at(site.start),
                }
                for site, line, column in tagged.places()
            ],
        }
        write_record(record, stream)


def write_record(record: Mapping[str, object], stream: IO[str]) -> None:
    """Escape what JSON allows but a terminal obeys, or `str.splitlines` takes for a line end."""
    line = neutralise(dumps(record))
    stream.write(line.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029") + "\n")
