import pytest

from npe.surprisal import END, Grammar, Parser
from npe.surprisal.chart import MAX_WORDS


@pytest.fixture(scope="module")
def parser():
    return Parser()


@pytest.mark.parametrize(
    ("sentence", "after_gap"),
    [
        ("John baked three pies and sold six.", ["."]),
        ("John baked three pies and sold six", [END]),
        ("John baked three pies and sold six today.", ["today"]),
        ("Sam lost his book, and Ana found Mary’s.", ["."]),
        ("John baked three pies and sold six cakes.", []),
    ],
)
def test_the_row_after_a_site_is_marked(parser, sentence, after_gap):
    measured = parser.measure(sentence)
    assert measured.error is None
    assert [row.token for row in measured.rows if row.after_ellipsis] == after_gap


def test_a_noun_was_expected_at_the_gap(parser):
    stop = parser.measure("John sold six.").words[-1]
    # NP -> Num Nom [0.12] against NP -> Elliptical [0.06] -> Num [0.4]; then Nom -> N [0.8].
    assert stop.noun_probability == pytest.approx(0.12 / (0.12 + 0.06 * 0.4) * 0.8)


def test_a_stop_that_the_grammar_lacks_passes_its_gap_to_the_end():
    rules = "S -> W S [0.5] | W [0.5]\nW -> 'I' [0.25] | 'sold' [0.25] | 'mine' [0.5]"
    measured = Parser(Grammar.from_string(rules)).measure("I sold mine.")
    assert [row.surprisal for row in measured.rows] == pytest.approx([2, 3, 2, 1])
    assert measured.end.after_ellipsis
    assert measured.end.log2_prefix_probability == pytest.approx(-8)
    assert measured.end.noun_probability is None


def test_an_unfinished_sentence_is_no_error(parser):
    measured = parser.measure("John sold the", parse=True)
    assert (measured.error, measured.end.surprisal, measured.parse) == (None, None, None)


def test_a_long_line_is_refused_before_parsing(parser):
    measured = parser.measure("big " * (MAX_WORDS + 1))
    assert measured.words == ()
    assert f"at most {MAX_WORDS} words" in measured.error


def test_an_error_names_the_word_as_typed(parser):
    assert parser.measure("John SOLD SOLD").error.startswith('word 3, "SOLD", cannot come there')


def test_a_grammar_may_have_its_own_end_marker():
    chart = Parser(Grammar.from_string("S -> 'a' '</s>' [0.5] | 'a' 'a' [0.5]")).chart("a </s>")
    assert chart.surprisal == [0, 1]
