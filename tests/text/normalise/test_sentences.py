import pytest

from npe.text.normalise import sentences


def split(text):
    return [text[start:end] for start, end in sentences.split(text)]


@pytest.mark.parametrize(
    "marked",
    [
        "I want two.|They cost more!|Why?",
        'He said "Two."|She left.',
        '"Two?" she asked.',
        "Two... or three.",
        "Mr. J. Li took two.|So did I.|Ben did not.",
        "i want two.|they cost more",
    ],
)
def test_boundaries(marked):
    assert split(marked.replace("|", " ")) == marked.split("|")


def test_a_line_break_ends_a_sentence():
    assert split(" Chapter Two \nPies\n") == ["Chapter Two", "Pies"]


def test_text_with_no_sentence_end_is_cut_between_words():
    text = "Ana baked pies and Ben baked cakes " * 100
    parts = split(text)
    assert " ".join(parts) == text.strip()
    assert max(map(len, parts)) <= sentences.MAX_CHARACTERS + len("baked")


def test_capitals_are_lowered_at_the_same_length():
    assert sentences.sentence_case("İ SAID I WANT TWO") == "İ said I want two"
