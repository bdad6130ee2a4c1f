"""JSON Lines: one object a line, with "text" and perhaps "id", "context" and "salience"."""

import json
import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import IO, Any

from npe.errors import NpeError
from npe.formats.document import Document, Part, Record, Skipped, parts_by_line
from npe.formats.escape import neutralise
from npe.formats.excerpts import Tagged, count_words
from npe.formats.files.decode import check_decoded
from npe.formats.files.lines import Line, split_lines
from npe.formats.options import ReadOptions, WriteOptions
from npe.request import Request
from npe.site import Edit, Site, apply_edits


def _finite(number: str) -> float | None:
    """Python writes a missing value as NaN, which no other reader of our output would accept."""
    return value if math.isfinite(value := float(number)) else None


DECODER = json.JSONDecoder(parse_constant=_finite, parse_float=_finite)
KEY = re.compile(r'[\s{,\ufeff]*("(?:[^"\\]|\\.)*")\s*:\s*')
# An array of records, or an indented value, would otherwise be reported line by line.
NOT_LINES = re.compile(r"\s*(\[\s*\{|[\[{]\s*$)")
ESCAPE = re.compile(r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\.")


def read(source: str, blocks: Iterable[str], options: ReadOptions) -> Iterator[Part]:
    lines = split_lines(blocks)
    first = list(islice(lines, 1))
    if first and NOT_LINES.match(first[0].text):
        raise NpeError("one JSON value, not JSON Lines; save it with one object a line")
    return parts_by_line(source, chain(first, lines), partial(_part_of, source, options.text_field))


def document_of(
    fields: Mapping[str, Any], source: str | None, default_id: Any, key: str = "text"
) -> Document:
    if key not in fields:
        raise NpeError(f"no key {key!r}; the keys are {', '.join(map(repr, fields)) or 'none'}")
    meta = dict(fields)
    request = Request(meta.pop(key), meta.pop("context", None), meta.pop("salience", None))
    return Document(request, source, meta.pop("id", default_id), meta, first_line=None)


def _part_of(source: str, key: str, line: Line) -> Part:
    # Files joined by `cat` have byte order marks inside.
    if not (content := line.text.lstrip("\ufeff").rstrip()):
        return Skipped(line.text)
    check_decoded(content)
    try:
        fields = DECODER.decode(content)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise NpeError(f"not a line of JSON: {cause}") from None
    except (RecursionError, ValueError):
        raise NpeError("the JSON is nested too deeply, or has too long a number") from None
    if not isinstance(fields, dict):
        raise NpeError(f'expected one JSON object a line, such as {{"{key}": "..."}}')
    return Record(document_of(fields, source, line.number, key), partial(_rewrite, line.text, key))


def _rewrite(line: str, key: str, sites: Sequence[Site]) -> str:
    """Edit the line itself: loading and dumping it would respell numbers, spaces and escapes."""
    if not any(site.edit for site in sites):
        return line
    start = dict(_values(line))[key] + 1
    # Where each escape stands in the decoded text, and how far the line is ahead after it.
    offsets, leads = [-1], [start]
    for escape in ESCAPE.finditer(line, start):
        offsets.append(escape.start() - leads[-1])
        leads.append(leads[-1] + len(escape[0]) - 1)

    def in_line(offset: int) -> int:
        return offset + leads[bisect_left(offsets, offset) - 1]

    def spelled(edit: Edit) -> Edit:
        text = json.dumps(edit.text, ensure_ascii=False)[1:-1]
        return Edit(in_line(edit.start), in_line(edit.end), text)

    return apply_edits(
        line, (replace(site, edit=spelled(site.edit)) for site in sites if site.edit)
    )


def _values(line: str) -> Iterator[tuple[str, int]]:
    """Each key of an object that is known to be valid, and where its value starts."""
    position = 0
    while member := KEY.match(line, position):
        yield DECODER.decode(member[1]), member.end()
        _, position = DECODER.raw_decode(line, member.end())


def write(results: Iterable[Tagged], stream: IO[str], options: WriteOptions) -> None:
    for tagged in results:
        document = tagged.document
        record = {
            "id": document.id,
            "source": document.source,
            "words": count_words(document.text),
            "meta": document.meta,
            "sites": [
                {**site.to_dict(), "line": line, "column": column, **document.labels_at(site.start)}
                for site, line, column in tagged.places()
            ],
        }
        write_record(record, stream)


def write_record(record: Mapping[str, object], stream: IO[str]) -> None:
    """Escape what JSON allows but a terminal obeys, or `str.splitlines` takes for a line end."""
    line = neutralise(json.dumps(record, ensure_ascii=False))
    stream.write(line.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029") + "\n")
