import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npe.surprisal.stimuli import sentence_spans


@pytest.mark.parametrize(
    "marked",
    [
        "Ann left. |Did Ben? |“Yes.” |*He* did.",
        "Dr. Lee met J. Smith in the U.S. today.",
        "the dog ran . |the cat sat .",
        "a line break\n\nis no full stop",
        "a long one, " * 80 + "goes on.",
        "",
    ],
    ids=["marks", "abbreviations", "tokenised", "lines", "long", "empty"],
)
def test_a_stimulus_is_cut_only_where_a_sentence_ends(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in sentence_spans(text)] == marked.split("|")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("aB .?*<>“”\n😀", max_size=40))
def test_no_character_is_lost(text):
    assert "".join(text[start:end] for start, end in sentence_spans(text)) == text
