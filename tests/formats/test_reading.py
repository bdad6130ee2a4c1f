import csv
import gzip
import io
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npe import Edit, Site
from npe.formats import jsonl, registry, table
from npe.formats.document import Record, Unreadable
from npe.formats.files import lines
from npe.formats.files.decode import STRAY_BYTES
from npe.formats.files.sources import Source, find_sources
from npe.formats.options import ReadOptions

AWKWARD = st.text('ab ,;\t"\\\r\né😊\u2028', max_size=12)


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(name, content, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        [source] = find_sources([name])
        return list(registry.read(source, ReadOptions(**options)))

    return read


def documents(parts):
    return [part.document for part in parts if isinstance(part, Record)]


def texts(parts):
    return [document.text for document in documents(parts)]


def faults(parts):
    return [part.fault for part in parts if not isinstance(part, Record) and part.fault]


def copy_of(parts, sites=()):
    return "".join(part.rewrite(sites) if isinstance(part, Record) else part.raw for part in parts)


def editing(start, end, text):
    return [Site("noun", "cardinal", 0, 1, "", None, None, None, 1, (), (), Edit(start, end, text))]


@pytest.mark.parametrize(
    "content",
    [
        'id,review\n1,"Good, cheap"\n2,Bad\n',
        "id;review\r\n1;Good, cheap\r\n2;Bad",
        "id\treview\r1\tGood, cheap\r2\tBad\r",
        "\ufeffID; Review \n1;Good, cheap\n;\n\n2;Bad;;\n",
        "sep=;\nid;review\n1;Good, cheap\n2;Bad\n",
        "Review\n\nid;review\n1;Good, cheap\n2;Bad\n",
        'Shops, 2024;\n;\n"id";"review"\n"1";"Good, cheap"\n"2";"Bad"\n',
        "review\nGood, cheap\nBad\n",
        'id, review\n1, "Good, cheap"\n2, Bad\n',
        '"id", "review"\n"1",  "Good, cheap"\n"2","Bad"\n',
    ],
)
def test_tables_as_spreadsheets_save_them(read, content):
    parts = read("t.csv", content, column="review")
    assert (texts(parts), faults(parts)) == (["Good, cheap", "Bad"], [])
    assert copy_of(parts) == content


def test_an_edit_keeps_the_spaces_after_delimiters(read):
    parts = read("t.csv", 'n, text\n "1, 2",  "a, b"\n3, c\n')
    assert copy_of(parts, editing(1, 1, "!")) == 'n, text\n "1, 2",  "a!, b"\n3, c!\n'


def test_spaces_belong_to_a_cell_where_the_header_has_none(read):
    assert texts(read("t.csv", "n,text\n1, a\n")) == [" a"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["text\nZoë’s\nA \ufffd5\nAna’s"]),
        ({"lines": True}, ["text", "Zoë’s", "Ana’s"]),
        ({"column": "text"}, ["Zoë’s", "Ana’s"]),
    ],
)
def test_a_stray_byte_is_reported_and_garbles_nothing_else(read, options, expected):
    content = "text\nZoë’s\n".encode() + "A £5\n".encode("cp1252") + "Ana’s".encode()
    parts = read("t.txt", content, **options)
    assert texts(parts) == expected
    assert faults(parts) == [f"t.txt:3: {STRAY_BYTES}"]
    assert copy_of(parts).encode(errors="surrogateescape") == content


@pytest.mark.parametrize("options", [{}, {"lines": True}, {"column": "body"}])
def test_json_lines_are_not_taken_for_prose_or_a_table(read, options):
    [part] = read("t.txt", '{"body": "a"}\n', **options)
    assert "--input-format jsonl" in part.fault


def test_json_is_prose_on_request(read):
    assert texts(read("t.txt", '{"body": "a"}', format="text")) == ['{"body": "a"}']


def test_a_binary_file_is_refused(read):
    [part] = read("t.bin", b"PK\x03\x04\x00\x00\xff")
    assert "binary" in part.fault


def test_a_cell_that_names_the_column_is_no_header(read):
    rows = ["Hello", "Call, text, or write", "Bye"]
    assert texts(read("t.csv", "\n".join(["text", *rows]))) == rows


def test_rows_keep_their_number_and_other_cells(read):
    parts = read("t.csv", 'Title\n,text,n,n\na,"one\ntwo",1,2\n\nb,\n')
    assert [(d.id, d.text, d.meta) for d in documents(parts)] == [
        (3, "one\ntwo", {"column_1": "a", "n": "1", "n_4": "2"}),
        (5, "", {"column_1": "b", "n": "", "n_4": ""}),
    ]


def test_an_unknown_column_lists_those_present(read):
    [fault] = faults(read("t.csv", "Shops, 2024\nid;Review;n\n1;a, b;2\n2;c;3\n", column="body"))
    assert "no column 'body'; the columns are 'id', 'Review', 'n'" in fault


@pytest.mark.parametrize("broken", ['2,"never closed', "2,an unquoted, comma"])
def test_a_broken_row_costs_only_itself(read, broken):
    content = f'id,text\n1,a\n{broken}\n3,b\n4,"c"\n'
    parts = read("t.csv", content)
    assert texts(parts) == ["a", "b", "c"]
    assert [fault.split()[0] for fault in faults(parts)] == ["t.csv:3:"]
    assert copy_of(parts) == content


def test_tsv_may_leave_quotes_unescaped(read):
    assert texts(read("t.tsv", 'id\ttext\n1\t"Two," he said.\n')) == ['"Two," he said.']


@pytest.mark.parametrize(
    "broken",
    [b'{"text": "cut', b"7", b'{"body": ""}', b'{"text": 7}', b'{"text": "\xff"}', b"[" * 10**5],
    ids=["cut", "number", "no text", "wrong type", "bad byte", "deep"],
)
def test_a_broken_json_line_costs_only_itself(read, broken):
    content = b'{"text": "\xc3\xa9"}\n' + broken + b'\n\n{"text": "b"}'
    parts = read("t.jsonl", content)
    assert [(d.id, d.text) for d in documents(parts)] == [(1, "é"), (4, "b")]
    assert [fault.split()[0] for fault in faults(parts)] == ["t.jsonl:2:"]
    assert copy_of(parts).encode(errors="surrogateescape") == content


def test_json_fields(read):
    line = '{"id": 0, "text": "a", "context": "b", "salience": {"pen": 1}, "n": NaN}'
    [document] = documents(read("t.jsonl", line))
    assert (document.id, document.meta) == (0, {"n": None})
    assert (document.turn(0), document.request.salience) == ("b", {"pen": 1})


def test_context_lines_stop_at_a_blank_line(read):
    parts = read("t.txt", "a\r\nb\nc\nd\n\ne", lines=True, context_lines=2)
    assert [(d.text, "".join(t.text for t in d.request.turns)) for d in documents(parts)] == [
        *(("a", ""), ("b", "a"), ("c", "ab"), ("d", "bc"), ("", "cd"), ("e", "")),
    ]


def test_a_line_past_the_limit_is_reported_once_and_kept(read, monkeypatch):
    monkeypatch.setattr(lines, "MAX_CHARACTERS", 1000)
    content = "a\n" + "x" * 200_000 + "\nb\n"
    parts = read("t.txt", content, lines=True)
    assert (texts(parts), len(faults(parts)), copy_of(parts)) == (["a", "b"], 1, content)


def test_gzip(read):
    assert texts(read("T.CSV.gz", gzip.compress("text\né".encode("utf-16")))) == ["é"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(gzip.compress(b"words " * 99)[:-9], "gzip"), ("é, a\n".encode("utf-16")[:-1], "UTF-16")],
)
def test_a_file_cut_short_is_a_fault(read, content, cause):
    [fault] = faults(read("t.txt", content))
    assert cause in fault


def test_a_missing_file_is_a_fault(tmp_path):
    parts = list(registry.read(Source(tmp_path / "gone"), ReadOptions()))
    assert parts == [Unreadable(f"{tmp_path / 'gone'}: No such file or directory")]


def test_folders_are_sorted_without_hidden_files_or_pipes(tmp_path):
    for name in ("b.txt", "a/z.txt", "a/b/c.txt", ".git/x", ".DS_Store"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    os.mkfifo(tmp_path / "pipe")
    found = [source.relative_path.as_posix() for source in find_sources([str(tmp_path)])]
    assert found == ["a/b/c.txt", "a/z.txt", "b.txt"]


@settings(derandomize=True, max_examples=60)
@given(AWKWARD, AWKWARD, AWKWARD, st.booleans())
def test_a_json_edit_changes_only_its_own_characters(before, old, after, in_ascii):
    def line(text):
        value = json.dumps(text, ensure_ascii=in_ascii)
        return f'{{ "a":{{"text":"\\u0041"}},"n": 1.50E0, "te\\u0078t" :{value},"z":"\\/"}}\r\n'

    parts = jsonl.read("t", [line(before + old + after)], ReadOptions())
    sites = editing(len(before), len(before + old), 'my "car"')
    assert copy_of(parts, sites) == line(f'{before}my "car"{after}')


@settings(derandomize=True, max_examples=60)
@given(AWKWARD, AWKWARD, st.sampled_from(",;\t"), st.sampled_from([csv.QUOTE_ALL, 0]))
def test_a_table_edit_changes_only_its_own_cell(other, text, delimiter, quoting):
    def saved(cell):
        file = io.StringIO()
        rows = [["a", "text", "z"], [other, cell, other]]
        csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(rows)
        return file.getvalue()

    parts = table.read("t", [saved(f"x{text}")], ReadOptions())
    assert copy_of(parts, editing(1, 1, " 1,5 kg")) == saved(f"x 1,5 kg{text}")


def test_rows_after_many_broken_ones_keep_their_line_breaks(read):
    content = "id,text\n" + 'x","y\n' * 5 + '1,"a"b\n2,"two\nlines"\n'
    parts = read("t.csv", content)
    assert texts(parts) == ["two\nlines"]
    assert copy_of(parts) == content


@pytest.mark.parametrize("number", ["NaN", "-Infinity"])
def test_a_number_that_json_cannot_hold_is_null(read, number):
    [document] = documents(read("t.jsonl", f'{{"text": "a", "bad": {number}, "good": 0.5}}'))
    assert document.meta == {"bad": None, "good": 0.5}
