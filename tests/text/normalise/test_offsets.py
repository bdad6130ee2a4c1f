import re

from hypothesis import given, settings
from hypothesis import strategies as st

from npe.text.normalise import normalise
from npe.text.normalise.offsets import Rewritten
from npe.text.passage import Passage

NOISE = st.lists(
    st.sampled_from(
        [
            *" \n\r\t.,-*_>“’—…😊㎡ﬁ★\u00a0\u00ad\u200b\ufeff\ud83d",
            *("\r\n", "e\u0301", "\x1b[1m", "&amp;", "â€™", "<b>", "[1]", "!!!!!!", "pump-\nkin"),
            *("\nANA: ", "\n- ", "www.example.org ", " :) ", "3", "pies"),
        ]
    ),
    max_size=12,
).map("".join)
quick = settings(derandomize=True, max_examples=150, deadline=None)


@quick
@given(NOISE, NOISE)
def test_a_word_maps_to_itself_both_ways(before, after):
    copy = normalise(f"{before} zebra {after}")
    start = copy.text.index("zebra")
    in_copy, in_original = (start, start + 5), (len(before) + 1, len(before) + 6)
    assert copy.to_original(*in_copy) == in_original
    assert copy.from_original(*in_original) == in_copy


@quick
@given(NOISE)
def test_characters_map_in_order_and_within_the_text(text):
    copy = normalise(text)
    spans = [copy.to_original(i, i + 1) for i in range(len(copy.text))]
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert spans == sorted(spans)


@quick
@given(NOISE, st.integers(0, 99))
def test_sentences_locate_the_text_as_given(text, offset):
    for sentence in Passage(text, offset).sentences:
        start, end, written = sentence.locate(0, len(sentence.text))
        assert written == text[start - offset : end - offset] != ""


def test_an_edge_inside_a_substitution_takes_in_all_of_it():
    copy = Rewritten("a ﬁg")
    copy.substitute(re.compile("ﬁ"), "fi")
    assert (copy.to_original(3, 5), copy.to_original(2, 3)) == ((2, 4), (2, 3))


def test_a_word_leaves_out_the_markup_around_it():
    assert normalise("**two**").to_original(0, 3) == (2, 5)
