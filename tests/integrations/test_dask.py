from unittest.mock import patch

import dask
import dask.dataframe as dd
import pandas as pd
import pytest
from distributed import Client, LocalCluster

import npe

NOUNS = ["pies", "stamps", "chairs", "tickets", "lamps", "books"]
TEXTS = [
    *(f"Ann had ten {noun} and sold six. Tom sold two." for noun in NOUNS),
    *["It rained.", None, "", "It rained."],
    "Her car is faster than mine.",
    "Many are called.",
]


@pytest.fixture
def local():
    return pd.DataFrame({"text": TEXTS}, index=pd.Index(range(100, 112), name="review"))


def assert_same_rows(found, expected):
    assert len(expected) >= len(NOUNS)
    pd.testing.assert_frame_equal(found.reset_index(drop=True), expected)


def count_loads():
    from npe.text.parse import model

    patch.object(model, "_load_lean", wraps=model._load_lean).start()


def loads():
    from npe.text.parse import model

    return model._load_lean.call_count


def test_parquet_in_and_out_on_two_worker_processes(local, tmp_path):
    dd.from_pandas(local, npartitions=12).to_parquet(tmp_path / "in")
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=2,
            processes=True,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
            local_directory=tmp_path,
        ) as cluster,
        Client(cluster) as client,
    ):
        client.run(count_loads)
        npe.to_frame(dd.read_parquet(tmp_path / "in")["text"]).to_parquet(tmp_path / "out")
        assert list(client.run(loads).values()) == [1, 1]
    with dask.config.set({"dataframe.convert-string": False}):  # so as to see the stored types
        written = dd.read_parquet(tmp_path / "out").compute()
    assert_same_rows(written, npe.to_frame(local["text"]))


@pytest.mark.parametrize("index", [range(12), list("abcdefghijkl")], ids=["numbers", "names"])
@pytest.mark.parametrize("options", [{}, {"rules": "paper"}], ids=["default", "paper"])
def test_the_frame_is_the_local_one(index, options):
    series = pd.Series(TEXTS, index=index)
    spread = dd.from_pandas(series, npartitions=6)
    frame = npe.to_frame(spread, **options)
    assert isinstance(frame, dd.DataFrame)
    assert not frame.known_divisions
    expected = npe.to_frame(spread.compute(), **options)
    assert_same_rows(frame.compute(), expected)
    assert len(frame) == len(expected)
    assert frame["fill"].compute().tolist() == expected["fill"].tolist()
    assert frame.head(1)["id"].tolist() == [index[0]]


def test_mistakes_are_refused_before_any_work(local):
    frame = dd.from_pandas(local, npartitions=2)
    with pytest.raises(npe.NpeError, match="one column"):
        npe.to_frame(frame)
    with pytest.raises(npe.NpeError, match="kinds must be"):
        npe.to_frame(frame["text"], kinds="adverb")
