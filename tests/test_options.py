from dataclasses import fields
from itertools import permutations
from typing import get_args

import pytest

from npe import NpeError
from npe.options import KINDS, JoinedKinds, Keywords, Options
from npe.site import CATEGORIES, Category, Kind


@pytest.mark.parametrize("kinds", ["verb, noun", ["noun", "verb", "noun"], ("verb", "noun")])
def test_kinds_have_one_spelling_so_that_pipelines_are_shared(kinds):
    assert Options(kinds=kinds).kinds == ("noun", "verb")
    assert Options(kinds=kinds) in {Options(kinds="noun,verb")}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kinds": "nouns"}, "kinds must be some of noun, one, verb, not 'nouns'"),
        ({"kinds": ""}, "kinds must be"),
        ({"kinds": []}, "kinds must be"),
        ({"rules": "Paper"}, "rules must be one of default, syntax, paper"),
        ({"rules": "paper", "kinds": "noun,verb"}, "only the kind noun"),
        ({"rules": "paper", "neural": True}, "no neural tier"),
        ({"min_score": 45}, "min_score must be between 0 and 1"),
        ({"min_score": float("nan")}, "min_score must be between 0 and 1"),
        *(({"reading_model": bad}, "beta and epsilon") for bad in ("x", 1, [0.5], (0.5, 2))),
        ({"min_confidence": -0.1}, "min_confidence must be between 0 and 1"),
    ],
)
def test_a_bad_value_is_refused(options, message):
    with pytest.raises(NpeError, match=message):
        Options(**options)


def test_the_keywords_are_the_fields():
    assert set(Keywords.__annotations__) == {field.name for field in fields(Options)}


def test_all_kinds():
    assert Options(kinds="all") == Options(kinds="noun,one,verb")


@pytest.mark.parametrize("model", ["0.5, 0.1", [0.5, 0.1], (0.5, 0.1)])
def test_a_reading_model_has_one_spelling(model):
    assert Options(reading_model=model).reading_model == (0.5, 0.1)


def test_the_literal_types_name_every_kind_and_category():
    joined = {",".join(kinds) for n in range(2, len(KINDS) + 1) for kinds in permutations(KINDS, n)}
    assert get_args(Kind) == KINDS
    assert set(get_args(JoinedKinds)) == {*joined, "all"}
    assert set(get_args(Category)) == {name for names in CATEGORIES.values() for name in names}
