import csv
import math
import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from npe import NpeError
from npe.formats import summary
from npe.formats.document import Unit
from npe.formats.excerpts import Tagged
from npe.formats.options import WriteOptions
from npe.formats.rates import Tally


@pytest.fixture
def grouped(tmp_path):
    def grouped(results, name):
        summary.write(results, tmp_path / "t.csv", WriteOptions(fields_vary=True, group_by=name))
        with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
            return [list(row.values())[:5] for row in csv.DictReader(file)]

    return grouped


def test_documents_are_totalled_by_a_field(tagged, grouped):
    chat = tagged("I had just two.", "two", meta={"Genre": "chat"})
    results = [chat, tagged("Two.", "Two"), Tagged(chat.document, [])]
    assert grouped(results, "genre") == [
        ["chat", "2", "8", "1", "125.0"],
        ["", "1", "1", "1", "1000.0"],
    ]


def test_each_speaker_has_their_own_words(tagged, grouped):
    document, sites = tagged("Any pies left? Six. Good.", "Six")
    units = [Unit(0, "MOT"), Unit(15, "CHI"), Unit(20, "MOT")]
    assert grouped([Tagged(replace(document, units=units), sites)], "speaker") == [
        ["MOT", "1", "4", "0", "0.0"],
        ["CHI", "1", "1", "1", "1000.0"],
    ]


def test_files_are_totalled_by_folder(tagged, grouped):
    document, sites = tagged("Two.", "Two")
    results = [Tagged(replace(document, source=name), sites) for name in ("a/1", "b/1", "a/2")]
    assert [row[:2] for row in grouped(results, "folder")] == [["a", "2"], ["b", "1"]]


@pytest.mark.parametrize("name", ["genre", "speaker"])
def test_an_unknown_name_lists_the_known_ones(tagged, grouped, name):
    with pytest.raises(NpeError, match="'source', 'folder', 'id', 'year'"):
        grouped([tagged("Two.", "Two", meta={"year": 1999})], name)


def tally_of(site, counts, words):
    tally = Tally()
    for count in counts:
        tally.add([site] * count, words)
    return tally


def test_one_document_has_the_poisson_score_interval(tagged):
    [site] = tagged("Two.", "Two").sites
    assert tally_of(site, [10], 1000).interval() == (5.43, 18.41)
    assert tally_of(site, [0], 1000).interval() == (0, 3.84)
    assert tally_of(site, [0], 0).interval() is None


@pytest.mark.parametrize("clump", [1, 4])
def test_the_interval_holds_the_true_rate_19_times_in_20(tagged, clump):
    [site] = tagged("Two.", "Two").sites
    chance = random.Random(0)
    # Geometric counts with a mean of 1, which come in clumps.
    samples = [[clump * int(-math.log2(chance.random())) for _ in range(80)] for _ in range(400)]
    intervals = [tally_of(site, counts, 1000).interval() for counts in samples]
    assert 0.92 < sum(low <= clump <= high for low, high in intervals) / 400 < 0.98


def test_a_figure_shows_each_group_as_text(tagged, tmp_path):
    names = ["$\\frac$", "<b>&", "日本語\0"]
    results = [tagged("Just two.", "two", meta={"genre": name}) for name in names]
    summary.write(results, tmp_path / "t.svg", WriteOptions(group_by="genre"))
    texts = {text.strip() for text in ElementTree.parse(tmp_path / "t.svg").getroot().itertext()}
    assert texts >= {"$\\frac$", "<b>&", "日本語\\u0000", "1 in 2 words"}
