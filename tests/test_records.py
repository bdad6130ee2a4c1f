import dask.dataframe as dd
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import npe

pytestmark = pytest.mark.usefixtures("stub_scorer")

TICKETS = "How many tickets do you want?"
RECORDS = [
    {"text": "I want two.", "context": ["Hello.", TICKETS]},
    {"text": "Give me three.", "salience": {"pen": 1}},
    {"text": "Give me three.", "salience": {"cup": 1}, "context": []},
    {"text": "Ann had ten pies and sold six."},
]
MESSAGES = [
    {"text": "I want two.", "context": [{"role": "assistant", "content": [{"text": TICKETS}]}]},
    {"text": "I want two.", "context": [{"from": "gpt", "value": TICKETS}]},
    {"role": "user", "content": "Ann had ten pies and sold six."},
]


def likeliest(records):
    return [[site.readings[0].fill for site in sites] for sites in npe.find_all(records)]


@pytest.mark.parametrize("backend", [{}, {"dtype_backend": "pyarrow"}], ids=["numpy", "arrow"])
@pytest.mark.parametrize(
    ("records", "fills"),
    [(RECORDS, ["tickets", "pens", "cups", "pies"]), (MESSAGES, ["tickets", "tickets", "pies"])],
    ids=["strings", "messages"],
)
def test_records_from_parquet_are_read_as_they_were_written(tmp_path, records, fills, backend):
    pd.DataFrame(records).to_parquet(tmp_path / "in")
    read = pd.read_parquet(tmp_path / "in", **backend).to_dict("records")
    assert likeliest(read) == likeliest(records) == [[fill] for fill in fills]
    assert list(npe.to_frame(read)["fill"]) == list(npe.to_frame(records)["fill"])


def test_salience_may_be_a_parquet_map():
    kind = pa.struct({"text": pa.string(), "salience": pa.map_(pa.string(), pa.float64())})
    assert likeliest(pa.array(RECORDS[1:], kind).to_pylist()) == [["pens"], ["cups"], ["pies"]]


@pytest.mark.parametrize("missing", [None, float("nan"), pd.NA])
def test_a_record_with_missing_values_has_no_sites(missing):
    assert likeliest([dict.fromkeys(["text", "context", "salience"], missing)]) == [[]]


@pytest.mark.parametrize("dtype", ["object", "str", "string"])
def test_an_empty_cell_of_a_column_has_no_sites(dtype):
    assert likeliest(pd.Series([None, RECORDS[3]["text"]], dtype=dtype)) == [[], ["pies"]]


def test_context_may_be_an_array():
    assert npe.resolve("I want two.", context=np.array([TICKETS])) == "I want two tickets."


def test_what_the_caller_changes_later_is_not_read():
    def conversation():
        history, salience = [], {"pen": 1}
        yield {"text": "I want two.", "context": history}
        yield {"text": "Give me three.", "salience": salience}
        history.append(TICKETS)
        salience["cup"] = 9
        yield {"text": "I want two.", "context": history}

    assert likeliest(conversation()) == [[None], ["pens"], ["tickets"]]


@pytest.mark.parametrize("function", [npe.find_all, npe.to_frame, npe.show])
@pytest.mark.parametrize("make", [pd.DataFrame, pa.table, lambda d: dd.from_dict(d, 1)])
def test_a_whole_table_is_refused_at_once(function, make):
    with pytest.raises(npe.NpeError, match="one column"):
        function(make({"text": ["Hello."]}))


def test_a_dask_series_of_records_is_not_read_as_their_repr():
    local = pd.Series([*RECORDS, "{'not': 'a record'} I had ten pies and sold six."])
    spread = dd.from_pandas(local, npartitions=2)
    expected = npe.to_frame(local)
    pd.testing.assert_frame_equal(npe.to_frame(spread).compute().reset_index(drop=True), expected)
    assert likeliest(spread) == likeliest(local)
    assert npe.show(spread).html == npe.show(local).html


def test_records_that_dask_has_spoilt_are_refused():
    local = pd.Series([{"text": "I want two.", "context": np.array([TICKETS])}])
    with pytest.raises(npe.NpeError, match="convert-string"):
        npe.to_frame(dd.from_pandas(local, npartitions=1)).compute()


def test_dask_reads_a_parquet_column_of_records(tmp_path):
    pd.DataFrame({"record": RECORDS}).to_parquet(tmp_path / "in")
    frame = npe.to_frame(dd.read_parquet(tmp_path / "in")["record"]).compute()
    assert list(frame["fill"]) == list(npe.to_frame(RECORDS)["fill"])
