import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npe.surprisal.tokens import Vocabulary


@pytest.mark.parametrize(
    ("known", "sentence", "terminals"),
    [
        ("we sold six .", "We sold six.", "we sold six ."),
        ("we sold six", "WE  sold\u00a0six\u200b.", "we sold six"),
        ("When ,", "when, ", "When ,"),
        ("Ana 's did n't .", "Ana’s didn’t.", "Ana 's did n't ."),
        ("Ana 's did n't .", "Ana 's did n't .", "Ana 's did n't ."),
        ("Ana's Mr. .", "Mr. Ana's.", "Mr. Ana's ."),
        ("no no. .", "no.", "no ."),
        ("etc. .", "etc.", "etc."),
        ("-LRB- -RRB- `` ''", '("a") -LRB-', "-LRB- `` a '' -RRB- -LRB-"),
        ("café", "cafe\u0301", "café"),
        ("", "U.S. o'clock well-made 1,000.50", "U.S. o'clock well-made 1,000.50"),
        ("baker <unk-cap>", "Baker Baker", "baker <unk-cap>"),
        ("<unk> <unk-ing> <unk-num>", "hopping hopped sing 9th", "<unk-ing> <unk> <unk> <unk-num>"),
    ],
)
def test_typed_sentences(known, sentence, terminals):
    tokens = Vocabulary(set(known.split())).tokenize(sentence)
    assert [token.terminal for token in tokens] == terminals.split()


@settings(derandomize=True)
@given(st.text("an't’s.,-\" 1é"))
def test_tokens_point_into_the_sentence_and_lose_nothing(sentence):
    tokens = list(Vocabulary({".", "a.", "an't"}).tokenize(sentence))
    assert all(sentence.startswith(token.text, token.start) for token in tokens)
    assert "".join(token.text for token in tokens) == sentence.replace(" ", "")
