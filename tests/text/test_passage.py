import pytest

from npe.request import OVERLAP
from npe.text.passage import NOTHING, Passage

SOLD = "She/PRP/nsubj/1 sold/VBD/ROOT/1 six/CD/nummod/3 pies/NNS/dobj/1"


def texts(items):
    return [item.text for item in items]


def test_words_form_a_tree(tree):
    she, sold, six, pies = tree(SOLD).words
    assert sold.children == [she, pies]
    assert list(six.ancestors()) == [pies, sold]
    assert sold.child("attr", "dobj") is pies
    assert sold.child("attr") is NOTHING


def test_beyond_the_edges_there_is_nothing(tree):
    she, sold, _, pies = tree(SOLD).words
    assert she.before is pies.after is pies.after.after is sold.head is NOTHING
    assert NOTHING.children == []


def test_neighbours_come_nearest_first(tree):
    she, sold, six, pies = tree(SOLD).words
    assert (six.before, six.after) == (sold, pies)
    assert six.preceding(5) == [sold, she]
    assert she.following(2) == [sold, six]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Lim has two. Do you?", ["Dr. Lim has two.", "Do you?"]),
        ('"Two?" she asked. "Yes."', ['"Two?" she asked.', '"Yes."']),
        ("She sold\r\nsix  pies.", ["She sold six pies."]),
        ("ANA: How many?\nBEN: Two.", ["How many?", "Two."]),
        ("It is **Ana’s** 😀", ["It is Ana's."]),
        ("NOW I WANT TWO.", ["Now I want two."]),
        (" \n", []),
    ],
)
def test_sentences_are_normalised(text, expected):
    assert texts(Passage(text).sentences) == expected


def test_locate_gives_the_users_offsets_and_spelling():
    text = "Hello…\r\n\r\nIt is  **Ana’s**."
    sentence = Passage(text, offset=100).sentences[1]
    start = 100 + text.index("Ana")
    assert sentence.locate(6, 11) == (start, start + 5, "Ana’s")


def test_turns_and_questions():
    sentences = Passage('Hello. "How many?"\n\nTwo. Thanks.').sentences
    assert [sentence.opens_turn for sentence in sentences] == [True, False, True, False]
    assert [sentence.is_question for sentence in sentences] == [False, True, False, False]


def test_earlier_runs_on_into_the_context():
    last = Passage("Four. Five.", context=["One. Two.", "", "Three."]).sentences[-1]
    assert [(sentence.text, sentence.passage.turn) for sentence in last.earlier()] == [
        ("Four.", None),
        ("Three.", 2),
        ("Two.", 0),
        ("One.", 0),
    ]


def test_only_the_end_of_a_long_turn_is_read():
    previous = Passage("Two.", context=["It rained. " * 1000]).previous
    assert (previous.offset, len(previous.original)) == (11_000 - OVERLAP, OVERLAP)
