"""The document and the licensor that a row stands for, though a spreadsheet respells cells."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from eval.gold import Span
from npe.formats import registry
from npe.formats.concordance import READ_WITH
from npe.formats.document import Document, Record, Unreadable
from npe.formats.files.sources import Source
from npe.formats.header import fold
from npe.formats.options import ReadOptions
from npe.formats.spreadsheet import as_text

Row = Mapping[str, str]
"""Cells by the folded names of their columns."""

# A code page, or the guard against formulas, may have changed any other character.
NOT_PLAIN = re.compile(r"\\u[0-9a-f]{4}|[^a-z0-9]")
COMPARED, REACH = 30, 400


class Texts:
    """The files that rows name, each read once as `npe tag` read it."""

    def __init__(self, folder: Path) -> None:
        self.fields: set[str] = set()
        """The names of the columns that came from the files."""
        self._folder = folder
        self._files: dict[tuple[str, str], dict[str, list[Document]]] = {}
        self._commands: dict[str, str] = {}
        self._taken: set[tuple[int, Span]] = set()

    def find(self, row: Row) -> tuple[Document, Span]:
        source = row["source"].removeprefix("'")
        # A row that was added by hand need not repeat it.
        command = row.get(fold(READ_WITH)) or self._commands.get(source, "")
        self._commands[source] = command
        if (source, command) not in self._files:
            self._files[source, command] = self._read(source, command)
        by_id = self._files[source, command]

        found = [(it, span) for it in by_id.get(_key(row["id"]), ()) for span in _spans(row, it)]
        if len(found) != 1:
            # The id may be missing or shared, or have become a date or a rounded number.
            everywhere = (it for documents in by_id.values() for it in documents)
            places = found or ((it, span) for it in everywhere for span in _spans(row, it))
            found = [(it, span) for it, span in places if _fits_between(row, it.text, span)]
        if not found:
            raise ValueError(
                f"these words are not at that place in {source}; if the file is unchanged and the "
                "row is yours, leave start and end empty"
            )
        if len(found) > 1 and not row.get("start"):
            raise ValueError(f"{source} has these words {len(found)} times; give more of left")
        document, span = min(found, key=lambda place: (id(place[0]), place[1]) in self._taken)
        self._taken.add((id(document), span))
        return document, span

    def _read(self, source: str, command: str) -> dict[str, list[Document]]:
        # The table may have been made on Windows, or have travelled with its texts.
        portable = Path(source.replace("\\", "/"))
        paths = (Path(source), portable, self._folder / portable)
        if not (path := next((path for path in paths if path.is_file()), None)):
            raise ValueError(
                f"its source {source!r} is not there; run this from the folder where `npe tag` ran"
            )
        by_id = defaultdict(list)
        for part in registry.read(Source(path), ReadOptions.from_command(command)):
            if isinstance(part, Unreadable):
                raise ValueError(f"{part.fault} (in the column {READ_WITH})")
            if isinstance(part, Record):
                document = part.document
                id = source if document.id == document.source else as_text(document.id)
                by_id[_key(id)].append(document)
                self.fields.update(map(fold, document.meta))
        return by_id


def _key(id: str) -> str:
    """The same for 007, 7 and 7,0."""
    with suppress(ValueError):
        return repr(float(id.replace(",", ".")))
    return id.replace("'", "").strip().casefold()


def _spans(row: Row, document: Document) -> Iterator[Span]:
    """Where the licensor may be: at the row's offsets, or without them anywhere."""
    text, licensor = document.text, row["licensor"]
    if not row.get("start"):
        word = re.escape(licensor.replace("’", "'")).replace("'", "['’]")
        found = re.finditer(rf"(?<!\w){word}(?!\w)", text, re.IGNORECASE) if word else ()
        yield from (match.span() for match in found)
        return
    start, end = (_offset(row[name]) for name in ("start", "end"))
    if origin := document.origin:  # The offsets count markup too.
        start = bisect_right(range(len(text)), start, key=origin.start) - 1
        end = bisect_left(range(len(text)), end, key=origin.end)
    # A spreadsheet turns 1,000 into 1000, and 1/2 into a date.
    is_number = re.search(r"\d", text[start:end]) and re.search(r"\d", licensor)
    if 0 <= start < end <= len(text) and (is_number or _plain(text[start:end]) == _plain(licensor)):
        yield start, end


def _offset(cell: str) -> int:
    """A spreadsheet may add thousands separators or decimals."""
    if not (number := re.fullmatch(r"(\d+(?:[,.'’\s]\d{3})*)(?:[.,]00?)?", cell)):
        raise ValueError(f"the offset {cell!r} is not a whole number")
    return int(re.sub(r"\D", "", number[1]))


def _fits_between(row: Row, text: str, span: Span) -> bool:
    start, end = span
    left, right = _plain(row.get("left", ""))[-COMPARED:], _plain(row.get("right", ""))[:COMPARED]
    before, after = text[max(0, start - REACH) : start], text[end : end + REACH]
    return _plain(before).endswith(left) and _plain(after).startswith(right)


def _plain(text: str) -> str:
    return NOT_PLAIN.sub("", text.lower())
