"""Tables whose header or rows could be mistaken, and workbooks."""

import datetime
from zipfile import ZipFile

import pytest
from xlsxwriter import Workbook

from npe import Edit, Site
from npe.formats import registry, table
from npe.formats.document import Record
from npe.formats.files.sources import Source
from npe.formats.options import ReadOptions


def documents(parts):
    return [part.document for part in parts if isinstance(part, Record)]


def parts_of(content):
    return list(table.read("t", [content], ReadOptions()))


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ('id\ttext\n1\t"Come in\n2\tNo\n\n3\tSit."\n', ['"Come in', "No", 'Sit."']),
        ('text\tn\n"Come in\t1\nSit."\t2\n', ['"Come in', 'Sit."']),
        ('text\tsize\n"Tall\t6"\n', ['"Tall']),
        ('id\ttext\n1\t"Two\nlines"\n2\t"A\ttab"\n', ["Two\nlines", "A\ttab"]),
        ('id\ttext\tn\n1\t"Two\nlines"\t3\n', ["Two\nlines"]),
    ],
)
def test_stray_quotes_in_tsv_merge_no_rows_or_cells(content, texts):
    assert [document.text for document in documents(parts_of(content))] == texts


@pytest.mark.parametrize(
    "content",
    [
        "id,type,body\n1,image,Hi\n2,text,Hi\n",
        "id,type,body\n\n1,text,Hi\n",
        ",type,body\n0,text,Hi\n",
        "type;body\ntext;Hi\n",
        "body\nHi\ntext\nBye\n",
        "body\nHi\nCall, text, or write\nBye\n",
    ],
)
def test_a_cell_is_not_taken_for_the_header(content):
    with pytest.raises(ValueError, match=r"no column 'text'; the columns are .*'body'"):
        parts_of(content)


@pytest.mark.parametrize(
    "title", ["Survey,\n", "Made by:,Ana\n", "Survey,2024\n", "Author,Ana\n\n", "A short survey\n"]
)
def test_a_title_is_not_taken_for_the_header(title):
    assert [d.text for d in documents(parts_of(f"{title}name,text\nBen,Hi\n"))] == ["Hi"]


def test_a_delimiter_and_space_within_a_name_are_no_padding():
    *_, record = parts_of('"last, first",text\nAna, two\n')
    site = Site("noun", "cardinal", 1, 4, "two", None, None, None, 1, (), (), Edit(4, 4, " pies"))
    assert (record.document.text, record.rewrite([site])) == (" two", "Ana, two pies\n")


@pytest.fixture
def read_book(tmp_path):
    def read_book(sheets, corner="A1", **options):
        with Workbook(tmp_path / "t.xlsx", {"default_date_format": "dd/mm/yyyy"}) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for number, row in enumerate(rows):
                    sheet.write_row(number, 0, row)
            if corner != "A1":
                sheet.write(corner, "stray")
        return list(registry.read(Source(tmp_path / "t.xlsx"), ReadOptions(**options)))

    return read_book


def test_a_workbook_is_read_as_its_csv_would_be(read_book):
    day = datetime.date(2024, 2, 1)
    rows = [[], ["Survey"], [], ["ID", "Text", "on", "n"], [7, "Hi\nall", day, 0.1 + 0.2], []]
    found = documents(read_book({"Data": [*rows, [None, 12, True]]}))
    assert [(d.id, d.text, d.meta) for d in found] == [
        ("7", "Hi\nall", {"on": "2024-02-01", "n": "0.3"}),
        (7, "12", {"on": "TRUE", "n": ""}),
    ]


def test_a_table_away_from_the_corner_keeps_its_row_numbers(read_book):
    [document] = documents(read_book({"Data": [[], [None, "text"], [None, "Hi"]]}))
    assert (document.id, document.text) == (3, "Hi")


def test_every_sheet_with_the_column_is_read(read_book):
    sheets = {"May": [["text"], ["a"]], "Notes": [["None"]], "Empty": [], "June": [["text"], ["b"]]}
    assert [(d.id, d.meta["sheet"], d.text) for d in documents(read_book(sheets))] == [
        *((2, "May", "a"), ("June!2", "June", "b"))
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"column": "body"}, "the columns are 'text'"),
        ({"corner": "XFD1048576"}, "reaches to cell XFD1048576"),
        ({"to_rewrite": True}, "save the sheet as CSV"),
    ],
)
def test_a_workbook_that_cannot_be_used_says_why(read_book, options, cause):
    [part] = read_book({"Data": [["text"], ["Hi"]]}, **options)
    assert cause in part.fault


def test_another_archive_is_no_workbook(tmp_path):
    with ZipFile(tmp_path / "t.xlsx", "w") as archive:
        archive.writestr("a.txt", "text")
    [part] = registry.read(Source(tmp_path / "t.xlsx"), ReadOptions())
    assert "not an Excel workbook" in part.fault
