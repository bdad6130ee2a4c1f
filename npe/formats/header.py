"""Which row of a table names its columns, and the document that each row below it holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from npe.errors import NpeError
from npe.formats.document import Document
from npe.request import Request

ROWS_TO_FIND_HEADER = 50


@dataclass(frozen=True)
class Header:
    row: int
    """As a spreadsheet counts rows."""
    cells: Sequence[str]
    delimiter: str = ""
    is_padded: bool = False
    """Whether a space follows each delimiter, as in `id, text`. It is then no part of a cell."""

    @cached_property
    def names(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @cached_property
    def keys(self) -> list[str]:
        """A distinct name for each column."""
        keys: dict[str, None] = {}
        for number, cell in enumerate(self.cells, 1):
            name = cell.strip()
            keys[name if name and name not in keys else f"{name or 'column'}_{number}"] = None
        return list(keys)

    def find(self, name: str) -> int | None:
        """The column of this name, or else of this name in another case or spacing."""
        if name in self.cells:
            return self.cells.index(name)
        folded = [fold(cell) for cell in self.cells]
        return folded.index(fold(name)) if fold(name) in folded else None


class Columns:
    """Where a table has its text and its ids. The other columns are a document's fields."""

    def __init__(self, source: str, header: Header, column: str) -> None:
        self.text = header.find(column) or 0
        self._id = header.find("id")
        self._source = source
        self._keys = header.keys

    def document(self, cells: Sequence[str], default_id: Any) -> Document:
        cells = [*cells, *[""] * (len(self._keys) - len(cells))]
        meta = {key: cells[i] for i, key in enumerate(self._keys) if i not in (self.text, self._id)}
        own_id = cells[self._id] if self._id is not None else ""
        request = Request(cells[self.text])
        return Document(request, self._source, own_id or default_id, meta, first_line=None)


def find_header(top: Sequence[Header], column: str) -> Header:
    """The first row that names the column. One as wide as the table comes before a title.

    `top` has the first rows, as each possible delimiter would split them.
    """
    rows = [row for row in top if row.names]
    shapes = Counter((row.delimiter, len(row.cells)) for row in rows)
    height = max(Counter(row.delimiter for row in rows).values(), default=0)

    def rows_spanned(row: Header) -> int:
        alike = shapes[row.delimiter, len(row.cells)]
        return alike if 2 * alike >= height and len(row.names) > 1 else 0

    rows.sort(key=lambda row: (-rows_spanned(row), row.row, -len(row.cells)))
    named = next((row for row in rows if row.find(column) is not None), None)
    if named is None:
        raise _no_column(column, rows[0].names if rows else [])
    above = [row for row in rows if row.row < named.row]
    is_set_off = all(row.row < named.row - 1 for row in above)
    if named.find("id") is not None or (is_set_off and not _numbers(named)):
        return named
    is_lone = len(named.cells) == 1 or shapes[named.delimiter, len(named.cells)] == 1
    for row in above:
        # With no shape to go by, a word alone may head a single column.
        is_word = len(row.names) == len(row.names[0].split()) == 1
        is_likelier = not rows_spanned(named) and (rows_spanned(row) or (is_word and is_lone))
        if (is_likelier or _covers(row, named)) and not _is_title(row, named):
            advice = f", or remove the rows above row {named.row} if that is the header"
            raise _no_column(column, row.names, advice)
    return named


def _covers(row: Header, below: Header) -> bool:
    """Whether it has a name for each of the cells below. A column of row labels needs none."""
    if row.delimiter != below.delimiter or not len(row.cells) == len(below.cells) > 1:
        return False
    pairs = zip(row.cells[1:], below.cells[1:], strict=True)
    return all(name.strip() or not cell.strip() for name, cell in pairs) and len(row.names) > 1


def _is_title(row: Header, below: Header) -> bool:
    """As "Exported:, 2024" and Excel's "sep=;" are."""
    return row.names[0].endswith((":", "=")) or _numbers(row) > _numbers(below)


def _numbers(row: Header) -> int:
    return sum(name[0].isdigit() for name in row.names)


def _no_column(column: str, names: Sequence[str], advice: str = "") -> NpeError:
    listed = ", ".join(repr(name[:40]) for name in names[:50]) or "none"
    return NpeError(
        f"no column {column!r}; the columns are {listed}. Choose one with --column{advice}"
    )


def fold(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
