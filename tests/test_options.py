from dataclasses import fields

import pytest

from npe import NpeError
from npe.options import Keywords, Options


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
        ({"rules": "Paper"}, "rules must be default or paper"),
        ({"rules": "paper", "kinds": "noun,verb"}, "only the kind noun"),
        ({"rules": "paper", "neural": True}, "no neural tier"),
        ({"min_score": 45}, "min_score must be between 0 and 1"),
        ({"min_score": float("nan")}, "min_score must be between 0 and 1"),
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
