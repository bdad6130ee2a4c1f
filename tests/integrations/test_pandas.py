import pandas as pd
import pytest

import npe
from npe.cli import main
from npe.formats import page

pytestmark = pytest.mark.usefixtures("stub_scorer")

PIES = "Ana baked three pies and Ben baked two."


def test_a_series_keeps_its_labels_and_skips_missing_texts():
    texts = pd.Series([None, PIES, float("nan"), pd.NA, PIES], index=[5, 7, 9, 11, 7])
    frame = npe.to_frame(texts)
    assert frame[["id", "licensor", "fill"]].to_numpy().tolist() == [[7, "two", "pies"]] * 2


@pytest.mark.parametrize("make", [list, lambda texts: pd.Series(texts, dtype=object)])
@pytest.mark.parametrize("texts", [[], ["Hello."]])
def test_an_empty_frame_has_the_same_columns_and_types(make, texts):
    frame = npe.to_frame(make(texts))
    assert frame.empty
    assert frame.dtypes.to_dict() == npe.to_frame(make([PIES])).dtypes.to_dict()


def test_records_give_the_rows_of_the_concordance(tmp_path):
    records = [
        {"id": "a", "text": "I'll take two.", "context": "How many tickets?", "kind": "chat"},
        {"id": "b", "text": PIES, "context": None, "kind": "story"},
    ]
    pd.DataFrame(records).to_json(tmp_path / "in.jsonl", orient="records", lines=True)
    main(["tag", str(tmp_path / "in.jsonl"), "-o", str(tmp_path / "out.csv")])
    frame = npe.to_frame(records).drop(columns="source")
    written = pd.read_csv(tmp_path / "out.csv", dtype=frame.dtypes.to_dict())
    assert list(frame["input_kind"]) == ["chat", "story"]
    pd.testing.assert_frame_equal(frame, written.drop(columns="source"))


@pytest.mark.parametrize(
    ("texts", "cause"),
    [([PIES, 7], "text 1: "), ([{"body": ""}], "'body'"), (pd.DataFrame({"a": []}), "one column")],
)
def test_what_is_not_text_is_named(texts, cause):
    with pytest.raises(npe.NpeError, match=cause):
        npe.to_frame(texts)


@pytest.mark.parametrize("function", [npe.find, npe.show])
def test_results_show_in_a_notebook(function):
    shown = function(f"{PIES[:-1]} <i & more.")._repr_html_()
    assert "<mark>pies</mark>" in shown
    assert "&lt;i &amp; more" in shown


def test_a_notebook_counts_every_site_but_shows_the_first(monkeypatch):
    monkeypatch.setattr(page, "NOTEBOOK_SITES", 2)
    shown = npe.show([PIES] * 3)._repr_html_()
    assert ("3 sites" in shown, shown.count("<li ")) == (True, 2)
