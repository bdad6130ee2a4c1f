import csv
import io
from dataclasses import replace

import pytest
from python_calamine import CalamineWorkbook

from npe.formats import concordance, summary, workbook
from npe.formats.document import Unit
from npe.formats.excerpts import Tagged
from npe.formats.options import WriteOptions


@pytest.fixture
def rows_of(tmp_path):
    def rows_of(write, results, fields_vary):
        write(results, tmp_path / "t.csv", WriteOptions(fields_vary=fields_vary))
        stream = io.StringIO((tmp_path / "t.csv").read_bytes().decode(), newline="")
        assert stream.read(1) == "\ufeff"
        return list(csv.DictReader(stream))

    return rows_of


@pytest.mark.parametrize("fields_vary", [False, True])
def test_concordance(tagged, rows_of, fields_vary):
    fields = {"meta": {"score": 5, "tags": ["x"]}, "confidence": 0.4, "held_back": "why"}
    result = tagged("Any pies?\nI had two, é.", "two", "pies", **fields)
    [row] = rows_of(concordance.write, [result], fields_vary)
    assert list(row) == [*concordance.COLUMNS, "input_score", "tags"]
    assert "|".join(row.values()) == (
        't.txt|a|2|7|16|19|Any pies? I had|two|, é.|noun|cardinal|pies||pies|0.9|0.4|why|5|["x"]'
    )


def test_a_field_that_comes_late_gets_a_column(tagged, rows_of):
    results = [tagged("two", "two"), tagged("two", "two", meta={"genre": "chat"})]
    assert [row["genre"] for row in rows_of(concordance.write, results, True)] == ["", "chat"]


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "\t1"])
def test_no_cell_is_a_formula(tagged, rows_of, formula):
    result = tagged("=two", "two", id=formula, meta={formula: formula, "n": "-1.5"})
    [row] = rows_of(concordance.write, [result], False)
    assert (row["id"], row[f"'{formula}"]) == (f"'{formula}", f"'{formula}")
    assert (row["left"], row["n"]) == ("'=", "-1.5")


def test_a_cell_fits_in_excel(tagged, rows_of):
    result = tagged("two", "two", meta={"long": "x" * 40_000})
    assert len(rows_of(concordance.write, [result], False)[0]["long"]) < 32_767


def test_summary_has_a_row_for_a_document_without_sites(tagged, rows_of):
    result = tagged("She is just two.", "two")
    results = [result, Tagged(result.document, [])]
    rows = rows_of(summary.write, results, False)
    assert [list(row.values())[2:7] for row in rows] == [
        ["4", "1", "250.0", "1", "0"],
        ["4", "0", "0.0", "0", "0"],
    ]


def test_a_site_has_the_speaker_and_unit_of_its_place(tagged, rows_of):
    document, sites = tagged("Ten pies? Six.", "Six", "pies", meta={"speaker": "both"})
    units = [Unit(0, "MOT", "s1"), Unit(10, "CHI", "s2")]
    [row] = rows_of(concordance.write, [Tagged(replace(document, units=units), sites)], False)
    assert (row["speaker"], row["unit"], row["input_speaker"]) == ("CHI", "s2", "both")


@pytest.mark.parametrize("cell", ["ok;=1+1", 'ok;"=1+1"', "ok\n=1+1", "a, b;@A1;+A2", "ok\t=1"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_formula_appears_however_a_line_is_split(tagged, tmp_path, cell, delimiter):
    concordance.write([tagged("two", "two", id=cell)], tmp_path / "t.csv", WriteOptions())
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file, delimiter=delimiter) for cell in row]
    assert [cell for cell in cells if cell.lstrip('"').startswith(("=", "+", "@"))] == []


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers(tagged, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS", 2)
    texts = ["=1+1", "{=1}", "007", "<r>&</r>", "http://a", "_x0041_"]
    meta = {f"c{i}": value for i, value in enumerate([*texts, 10**20 + 1, "\ud83d", 2.5])}
    concordance.write([tagged("two", "two", meta=meta)] * 2, tmp_path / "t.xlsx", WriteOptions())
    book = CalamineWorkbook.from_path(tmp_path / "t.xlsx")
    first, second = (
        book.get_sheet_by_index(i, load_merged_cells=False).to_python() for i in (0, 1)
    )
    assert first == second
    assert first[1][-len(meta) :] == [*texts, "100000000000000000001", "\\ud83d", 2.5]
