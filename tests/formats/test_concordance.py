import csv
import io
from dataclasses import replace

import pytest

from npe.formats import concordance, summary
from npe.formats.document import Unit
from npe.formats.excerpts import Tagged
from npe.formats.options import WriteOptions


def rows_of(write, results, fields_vary):
    stream = io.StringIO(newline="")
    write(results, stream, WriteOptions(fields_vary=fields_vary))
    stream.seek(0)
    assert stream.read(1) == "\ufeff"
    return list(csv.DictReader(stream))


@pytest.mark.parametrize("fields_vary", [False, True])
def test_concordance(tagged, fields_vary):
    result = tagged("Any pies?\nI had two, é.", "two", "pies", meta={"score": 5, "tags": ["x"]})
    [row] = rows_of(concordance.write, [result], fields_vary)
    assert list(row) == [*concordance.COLUMNS, "input_score", "tags"]
    assert "|".join(row.values()) == (
        't.txt|a|2|7|16|19|Any pies? I had|two|, é.|noun|cardinal|pies||pies|0.9|5|["x"]'
    )


def test_a_field_that_comes_late_gets_a_column(tagged):
    results = [tagged("two", "two"), tagged("two", "two", meta={"genre": "chat"})]
    assert [row["genre"] for row in rows_of(concordance.write, results, True)] == ["", "chat"]


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "\t1"])
def test_no_cell_is_a_formula(tagged, formula):
    result = tagged("=two", "two", id=formula, meta={formula: formula, "n": "-1.5"})
    [row] = rows_of(concordance.write, [result], False)
    assert (row["id"], row[f"'{formula}"]) == (f"'{formula}", f"'{formula}")
    assert (row["left"], row["n"]) == ("'=", "-1.5")


def test_a_cell_fits_in_excel(tagged):
    result = tagged("two", "two", meta={"long": "x" * 40_000})
    assert len(rows_of(concordance.write, [result], False)[0]["long"]) < 32_767


def test_summary_has_a_row_for_a_document_without_sites(tagged):
    result = tagged("She is just two.", "two")
    results = [result, Tagged(result.document, [])]
    rows = rows_of(summary.write, results, False)
    assert [list(row.values())[2:7] for row in rows] == [
        ["4", "1", "250.0", "1", "0"],
        ["4", "0", "0.0", "0", "0"],
    ]


def test_a_site_has_the_speaker_and_unit_of_its_place(tagged):
    document, sites = tagged("Ten pies? Six.", "Six", "pies", meta={"speaker": "both"})
    units = [Unit(0, "MOT", "s1"), Unit(10, "CHI", "s2")]
    [row] = rows_of(concordance.write, [Tagged(replace(document, units=units), sites)], False)
    assert (row["speaker"], row["unit"], row["input_speaker"]) == ("CHI", "s2", "both")
