import csv
from pathlib import Path

import pytest
from xlsxwriter import Workbook

from eval import corpora
from eval.files import DataError
from eval.metrics import score
from eval.predictions import Prediction
from npe import find
from npe.cli import main

pytestmark = pytest.mark.usefixtures("stub_scorer")

PIES = "Zoë baked three pies and Ben baked two."
PLUMS = "Your plums look better than mine."


@pytest.fixture
def tag(tmp_path, monkeypatch):
    """The rows of the concordance of one file."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def tag(name="a.csv", content=f"id,body\n007,{PIES}\n1-2,{PLUMS}\n", options="--column body"):
        Path(name).write_text(content, "utf-8")
        assert main(["tag", name, "-o", "sites.csv", *options.split()]) == 0
        with Path("sites.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return tag


def read_back(rows, name="gold.csv", encoding="utf-8", delimiter=","):
    header = list(dict.fromkeys(key for row in rows for key in row))
    table = [header, *([row.get(key, "") for key in header] for row in rows)]
    if name.endswith(".xlsx"):
        with Workbook(name, {"strings_to_numbers": True}) as book:
            sheet = book.add_worksheet()
            for number, cells in enumerate(table):
                sheet.write_row(number, 0, cells)
    else:
        with Path(name).open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(table)
    return corpora.read(name)


def scores(documents):
    found = [[Prediction.from_json(s.to_dict(), d.text) for s in find(d.text)] for d in documents]
    return score(documents, found)


@pytest.mark.parametrize(
    "saved_as",
    [
        ("gold.csv", "utf-8-sig", ","),
        ("gold.csv", "cp1252", ";"),
        ("gold.csv", "ascii", ","),
        ("gold.tsv", "utf-8", "\t"),
        ("gold.txt", "utf-16", "\t"),
        ("gold.xlsx",),
    ],
)
def test_corrections_survive_a_spreadsheet(tag, saved_as):
    pies, plums = tag()
    rows = [plums | {"id": "02-Jan", "Verdict": "Wrong "}, {}, pies | {"id": "7"}]
    documents = read_back(rows, *saved_as)
    assert [(d.id, d.text, len(d.sites)) for d in documents] == [
        *(("a.csv[1-2]", PLUMS, 0), ("a.csv[007]", PIES, 1))
    ]
    assert scores(documents)["detection"].precision == 50


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (100, 100)),
        ({"antecedent": "Ben"}, (50, 50)),
        ({"antecedent": "Ben", "fill": "Bens"}, (50, 50)),
        ({"fill": "big pies"}, (100, 50)),
        ({"antecedent": "", "exophoric": "age"}, (50, 50)),
        ({"antecedent": "Ben", "check": "unsure"}, (100, 100)),
    ],
)
def test_changed_answers_are_scored(tag, change, expected):
    pies, plums = tag()
    counts = scores(read_back([pies | change, plums]))
    assert (counts["resolution"].precision, counts["rewrites"].precision) == expected


def test_a_missed_site_may_be_added_by_its_words(tag):
    rows = tag("a.txt", f"{PIES}\nTwo dogs met two cats.", "--lines")
    added = {"source": "a.txt", "left": "met", "licensor": "two", "antecedent": "dogs"}
    _, document = read_back([*rows, added])
    [site] = document.sites
    assert (site.start, site.category, document.heads(site)) == (13, "cardinal", ["dogs"])


def test_offsets_that_count_markup_lead_back_to_the_text(tag):
    [document] = read_back(tag("a.html", f"<h1>R&amp;D</h1><p>{PIES[:-4]}<b>two</b>.</p>", ""))
    [site] = document.sites
    assert document.text[site.start : site.end] == "two"


@pytest.mark.parametrize(
    ("text", "licensor", "phrase", "fill", "head", "accepted"),
    [
        ("Any pies? I have none.", "none", "pies", "pies", "pies", "no pies"),
        ("Any pies? I want one.", "one", "pies", "pie", "pies", "a pie"),
        ("Eat it? I will not.", "will", "Eat it", "eat it", "Eat", "will not eat it"),
        ("A good cook? He is.", "is", "A good cook", "a good cook", "cook", "is a good cook"),
    ],
)
def test_a_fill_says_what_the_rewrite_is(tag, text, licensor, phrase, fill, head, accepted):
    tag("a.txt", text, "")
    kind = "verb" if licensor in ("will", "is") else "noun"
    row = {"source": "a.txt", "licensor": licensor, "kind": kind, "antecedent": phrase}
    [document] = read_back([row | {"fill": fill}])
    [site] = document.sites
    assert (head in document.heads(site), accepted in site.accept) == (True, True)


def test_context_is_kept(tag):
    rows = tag("a.txt", "How many tickets do you want?\nI'll take two.", "--context-lines 1")
    assert read_back(rows)[-1].context == ("How many tickets do you want?",)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"verdict": "x"}, "unknown verdict 'x'"),
        ({"error": "1"}, "cannot tell what the column 'error' means"),
        ({"antecedent": "tarts"}, "not in the text"),
        ({"exophoric": "age"}, "exophoric too"),
        ({"category": "number"}, "unknown category"),
        ({"start": "3"}, "not at that place"),
        ({"source": "gone.csv"}, "is not there"),
        ({"start": "", "licensor": "baked", "left": "", "right": ""}, "2 times"),
    ],
)
def test_a_row_that_is_not_understood_is_an_error(tag, change, cause):
    with pytest.raises(DataError, match=cause):
        read_back([tag()[0] | change])


@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.xlsx", "a.md"])
def test_a_file_in_no_known_format_is_an_error(tmp_path, name):
    (tmp_path / name).write_text(f"id,text\n1,{PLUMS}\n")
    with pytest.raises(DataError):
        corpora.read(tmp_path / name)
