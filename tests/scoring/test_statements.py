import pytest

from npe.scoring.statements import quote, quote_phrase, state
from npe.stages import Phrase


@pytest.mark.parametrize(
    ("text", "token", "quoted"),
    [
        ("She can’t go.", "ca", '"can’t"'),
        ("It is a T-shirt.", "shirt", '"T-shirt"'),
        ("We took Ana's car.", "'s", '"Ana\'s"'),
        ("I WANT TWO OF THEM.", "two", '"TWO"'),
        ("I want {two}.", "two", '"two"'),
    ],
)
def test_a_word_is_quoted_whole_and_as_written(parsed, text, token, quoted):
    [word] = [word for word in parsed(text)[0].words if word.text == token]
    assert quote(word) == quoted


def test_a_phrase_is_quoted_on_one_line_and_cut_short(parsed):
    words = parsed("Walk the\nold dog to the very end of town.")[0].words
    assert quote_phrase(Phrase(words[0], words[0], words[3])) == '"Walk the old dog"'
    assert quote_phrase(Phrase(words[0], words[0], words[-2])) == '"Walk the old dog to …"'


@pytest.mark.parametrize(("word", "opening"), [("pies", '"Pies"'), ("iPhones", '"iPhones"')])
def test_a_statement_opens_with_a_capital_unless_that_misspells(tree, word, opening):
    _, last = tree(f"{word}/NNS sell/VBP").words
    assert state("{before} comes first.", last) == f"{opening} comes first."
