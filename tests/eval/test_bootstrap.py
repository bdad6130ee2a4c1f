import pytest

from eval import bootstrap
from eval.metrics import Counts

FOUND, MISSED = Counts(1, 1, 1), Counts(0, 0, 1)


def test_the_interval_of_a_proportion_is_near_the_normal_one():
    intervals = bootstrap.intervals([FOUND, MISSED] * 200)
    assert intervals["recall"] == pytest.approx((45.1, 54.9), abs=0.6)
    assert intervals["precision"] == (100, 100)


def test_an_undefined_figure_has_no_interval_and_no_difference():
    assert bootstrap.intervals([MISSED] * 5)["precision"] is None
    assert bootstrap.paired([FOUND] * 5, [MISSED] * 5, "precision") is None


def test_one_document_gives_no_interval_and_no_test():
    assert set(bootstrap.intervals([Counts(5, 8, 9)]).values()) == {None}
    assert bootstrap.paired([FOUND], [MISSED], "recall") is None


def test_a_system_does_not_differ_from_itself():
    counts = [FOUND, MISSED] * 20
    assert bootstrap.paired(counts, counts, "f1") == bootstrap.Difference("f1", 0, (0, 0), 1)


def test_pairing_finds_a_gain_that_overlapping_intervals_would_hide():
    better, worse = [FOUND] * 58 + [MISSED] * 42, [FOUND] * 50 + [MISSED] * 50
    assert bootstrap.intervals(better)["recall"][0] < bootstrap.intervals(worse)["recall"][1]
    test = bootstrap.paired(better, worse, "recall")
    assert test.difference == pytest.approx(8)
    assert test.p_value < 0.01


def test_the_same_gain_with_many_losses_is_not_significant():
    better, worse = [FOUND] * 58 + [MISSED] * 42, [MISSED] * 50 + [FOUND] * 50
    assert bootstrap.paired(better, worse, "recall").p_value > 0.2
