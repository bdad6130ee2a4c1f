"""A gap that becomes clear once the gaps near it are filled."""

from dataclasses import replace

import pytest

from npe.pipeline import Pipeline
from npe.request import Request
from npe.run import find_all
from npe.site import apply_edits
from npe.stages import Scores


class SureOnlyOfNeighbours:
    """It takes the nearest noun, and is sure of it only in the same or the last sentence."""

    def score(self, batch):
        return [self._score(site, candidates) for site, candidates in batch]

    def _score(self, site, candidates):
        is_near = site.sentence.index - candidates[0].phrase.head.sentence.index <= 1
        rivals = [0.0 if each.key == "other" else -9.0 for each in candidates[1:]]
        return Scores([9.0 if is_near else 0.5, *rivals], lambda _: [])


@pytest.fixture
def found(stub_rules):
    pipeline = Pipeline([replace(stub_rules["noun"], ranker=SureOnlyOfNeighbours())])
    return lambda text: next(find_all(pipeline, [Request(text)]))


@pytest.mark.parametrize("opening", ["", "It was so. " * 400])
def test_each_fill_settles_the_next(found, opening):
    text = f"{opening}We made pies. I ate two. He ate three. She ate hers."
    sites = found(text)
    resolved = apply_edits(text, sites)
    assert resolved.endswith("I ate two pies. He ate three pies. She ate her pies.")
    assert [text[site.start : site.end] for site in sites] == ["two", "three", "hers"]
    assert {site.antecedent.start for site in sites} == {text.index("pies")}
    assert [site.held_back for site in sites] == [None] * 3
    assert found(resolved) == []


def test_a_gap_in_code_stays_open(found):
    text = "We made pies. I ate two. Type `he ate three`."
    assert apply_edits(text, found(text)) == text.replace("two", "two pies")
