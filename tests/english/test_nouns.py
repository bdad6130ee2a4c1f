import pytest

from npe.english import nouns


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("child", "children"),
        ("café", "cafés"),
        ("selfie", "selfies"),
        ("larva", "larvae"),
        ("specimen", "specimens"),
        ("series", "series"),
        ("vlog", "vlogs"),
    ],
)
def test_a_noun_has_both_numbers(singular, plural):
    assert (nouns.plural_of(singular), nouns.singular_of(plural)) == (plural, singular)
    assert not nouns.looks_plural(singular) or singular == plural


def test_a_form_that_spelling_does_not_settle_is_not_guessed():
    assert (nouns.plural_of("blorgus"), nouns.singular_of("gruffies")) == (None, None)


@pytest.mark.parametrize(
    "phrase",
    [
        *("a pen", "an egg", "an hour", "a house", "a unit", "an umbrella", "a euro"),
        *("an unimportant man", "a one-way ticket", "an MP", "a UFO", "an x-ray", "an 8 pm bus"),
    ],
)
def test_the_article_follows_the_sound(phrase):
    article, _, words = phrase.partition(" ")
    assert nouns.article_for(words) == article
