import pytest


@pytest.mark.parametrize(
    ("marked", "phrase"),
    [
        ("She sold [six] today.", "six"),
        ("I read the first [two] today.", "the first two"),
        ("We need a few [more].", "a few more"),
        ("We ate at my old [aunt's].", "my old aunt's"),
        ("Tell me how [many:interrogative] came.", "how many"),
        ("I gave her [mine].", "mine"),
        ("Bring your [own].", "your own"),
        ("She sold [twenty-five].", "twenty-five"),
        ("[Mine's] cold.", "Mine"),
        ("Take the big red [one:one].", "the big red one"),
    ],
)
def test_the_remnant_spans_the_modifiers(remnant_at, marked, phrase):
    site = remnant_at(marked)
    assert site.sentence.text[site.opening.start : site.word.end] == phrase


@pytest.mark.parametrize(
    ("marked", "number"),
    [
        ("She sold [one].", "singular"),
        ("She sold [six].", "plural"),
        ("She sold [another].", "singular"),
        ("She has not got [much].", "mass"),
        ("She wants one [more].", "singular"),
        ("She wants three [more].", "plural"),
        ("She wants a little [more].", "mass"),
        ("[Mine] is cold.", "singular"),
        ("[Mine] are cold.", "plural"),
        ("It is one of [ours].", "plural"),
        ("They are the [best].", "plural"),
        ("She took the [second].", "singular"),
        ("She took [mine].", "any"),
    ],
)
def test_the_number_that_the_gap_needs(remnant_at, marked, number):
    assert remnant_at(marked).number == number


@pytest.mark.parametrize(
    ("marked", "label"),
    [
        ("She sold [one].", "one"),
        ("She sold [six].", "words to 12"),
        ("She took the [9th].", "nth"),
        ("She took [Ana's].", "noun_possessive"),
        ("She took the [best].", "best"),
    ],
)
def test_open_classes_share_a_label(remnant_at, marked, label):
    assert remnant_at(marked).label == label
