"""Excel's .xlsx: each row of each sheet is read as a document, and results are written as rows."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import IO, TYPE_CHECKING, Any

from npe.errors import NpeError
from npe.formats.document import Part, Record, Skipped
from npe.formats.files.archive import MAX_BYTES, open_archive
from npe.formats.header import ROWS_TO_FIND_HEADER, Columns, Header, find_header
from npe.formats.options import ReadOptions

if TYPE_CHECKING:
    from zipfile import ZipFile

SUFFIX = ".xlsx"
MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384
# A sheet is held as a full grid, so one stray cell in a far corner could fill the memory.
MAX_CELLS = 50_000_000
LAST_CELL = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"')
WIDTHS = {"source": 20, "left": 60, "right": 60, "category": 19, "antecedent": 20, "fill": 20}

Cell = str | float | None


def read(source: str, stream: IO[bytes], options: ReadOptions) -> Iterator[Part]:
    """Sheets without the column, such as one of notes, are passed over unless all lack it."""
    faults: list[NpeError] = []
    has_table = False
    for index, (name, rows) in enumerate(_sheets(stream)):
        top = list(islice(rows, ROWS_TO_FIND_HEADER))
        candidates = [Header(number, cells) for number, cells in enumerate(top, 1)]
        try:
            header = find_header(candidates, options.text_field)
        except NpeError as error:
            faults += [error] if any(row.names for row in candidates) else []
            continue
        has_table, columns = True, Columns(source, header, options.text_field)
        for number, cells in islice(enumerate(chain(top, rows), 1), header.row, None):
            if not "".join(cells).strip():
                yield Skipped("\n")  # As in CSV, no context reaches across an empty row.
                continue
            document = columns.document(cells, f"{name}!{number}" if index else number)
            if name:
                document = replace(document, meta={"sheet": name, **document.meta})
            yield Record(document, lambda sites: "")
    if faults and not has_table:
        raise faults[0]


def _sheets(stream: IO[bytes]) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """The visible sheets, each with its name unless it is the only one, and its rows."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    content = io.BytesIO(stream.read(MAX_BYTES + 1))
    with open_archive(content) as archive:
        corners = list(_corners(archive))
    for cell, size in corners:
        if size > MAX_CELLS:
            raise NpeError(
                f"a sheet reaches to cell {cell}, past the limit of {MAX_CELLS:,} cells; "
                "delete the unused rows and columns, or save it as CSV"
            )
    content.seek(0)
    try:
        book = CalamineWorkbook.from_filelike(content)
        names = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        if not names:
            raise NpeError("the workbook has no sheet to read")
        for name in names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            rows = (list(map(_text, row)) for row in sheet.iter_rows()) if sheet.end else ()
            yield name if len(names) > 1 else "", iter(rows)
    except CalamineError as error:
        raise NpeError(f"not an Excel workbook, or a damaged one ({error})") from None


def _corners(archive: "ZipFile") -> Iterator[tuple[str, int]]:
    """The last cell that each sheet declares, and the number of cells up to it."""
    for name in archive.namelist():
        with archive.open(name) as member:
            corner = LAST_CELL.search(member.read(4096))
        if corner:
            width = sum((letter - 64) * 26**place for place, letter in enumerate(corner[1][::-1]))
            yield (corner[1] + corner[2]).decode(), width * int(corner[2])


def _text(value: object) -> str:
    """As the cell would be saved in CSV, but with dates in ISO form."""
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).upper() if isinstance(value, bool) else str(value)


def write(header: Sequence[Cell], rows: Iterable[Sequence[Cell]], file: IO[bytes]) -> None:
    """Text is stored as text, so none of it can run. A full sheet goes on in the next."""
    from xlsxwriter import Workbook

    if len(header) > MAX_COLUMNS:
        raise NpeError(f"a sheet holds {MAX_COLUMNS:,} columns, not {len(header):,}; write CSV")
    packed = io.BytesIO()  # The library would wrap a full disk's error in one of its own.
    with TemporaryDirectory() as scratch:
        book = Workbook(packed, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        sheet, number = _add_sheet(book, header), 0
        for row in rows:
            if (number := number + 1) == MAX_ROWS:
                sheet, number = _add_sheet(book, header), 1
            _write_row(sheet, number, row)
        book.close()
    file.write(packed.getbuffer())


def _add_sheet(book: Any, header: Sequence[Cell]) -> Any:
    sheet = book.add_worksheet()
    for column, name in enumerate(map(str, header)):
        style = book.add_format({"align": "right"}) if name == "left" else None
        sheet.set_column(column, column, WIDTHS.get(name, min(len(name) + 4, 40)), style)
    sheet.set_row(0, None, book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    _write_row(sheet, 0, header)
    return sheet


def _write_row(sheet: Any, number: int, cells: Sequence[Cell]) -> None:
    for column, cell in enumerate(cells):
        if isinstance(cell, int | float):
            sheet.write_number(number, column, cell)
        elif cell and cell.startswith("<r>"):  # In one piece, the library would take it for XML.
            sheet.write_rich_string(number, column, cell[0], cell[1], cell[2:])
        elif cell:
            sheet.write_string(number, column, cell)
