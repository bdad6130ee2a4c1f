import pytest

from npe import NpeError, request
from npe.request import OVERLAP, PIECE_CHARACTERS, Request
from npe.text.turns import Turn


@pytest.mark.parametrize(
    ("context", "turns"), [(None, []), ("Hello.", ["Hello."]), (["Hi.", "Yes?"], ["Hi.", "Yes?"])]
)
def test_context_becomes_turns(context, turns):
    assert [turn.text for turn in Request("Two.", context).turns] == turns


@pytest.mark.parametrize("context", [7, ["Hello.", None], {"Hello."}, b"Hello."])
def test_context_must_be_strings_in_order(context):
    with pytest.raises(NpeError, match="context must be a string, or a list of strings"):
        Request("Two.", context)


def test_a_text_has_a_limit(monkeypatch):
    monkeypatch.setattr(request, "MAX_CHARACTERS", 4)
    Request("Two.")
    with pytest.raises(NpeError, match="at most 4 characters"):
        Request("Five.")


@pytest.mark.parametrize(
    ("length", "count"), [(0, 1), (PIECE_CHARACTERS, 1), (PIECE_CHARACTERS + 1, 2)]
)
def test_number_of_pieces(length, count):
    assert len(list(Request("x" * length).pieces())) == count


@pytest.mark.parametrize("unit", ["It rained all day.\n\n", "word ", "x"])
def test_pieces_share_out_the_text_and_see_past_their_borders(unit):
    text = unit * (120_000 // len(unit))
    pieces = list(Request(text).pieces())
    assert [i for piece in pieces for i in piece.owns][: len(text)] == list(range(len(text)))
    for piece in pieces:
        assert text.startswith(piece.text, piece.offset)
        assert piece.offset <= max(0, piece.owns.start - OVERLAP)
        assert piece.offset + len(piece.text) >= min(len(text), piece.owns.stop + OVERLAP)


def test_a_piece_opens_at_a_paragraph():
    _, second = Request("It rained. We all stayed in.\n\n" * 2000).pieces()
    assert second.text.lstrip().startswith("It rained.")


def test_only_the_first_piece_has_the_context():
    pieces = Request("word " * 12_000, "Hello.", {"pen": 1}).pieces()
    assert [(piece.turns, piece.salience) for piece in pieces] == [
        ((Turn(0, "Hello."),), {"pen": 1}),
        ((), {"pen": 1}),
    ]
