import pytest

from npe.text.code import OpenBlocks
from npe.text.verbatim import verbatim_spans


def in_whole(text):
    return any(text.index("six") in span for span in verbatim_spans(text))


def line_by_line(text):
    blocks = OpenBlocks()
    for line in text.splitlines(keepends=True):
        code = blocks.code_in(line)
        if "six" in line:
            return any(line.index("six") in span for span in code)
    raise AssertionError("no such line")


@pytest.fixture(params=[in_whole, line_by_line])
def is_code(request):
    return request.param


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        "Run this:\n\n    Sell six.",
        "Try it.\n\n\tcd shop\n\tSell six.",
        "Try it.\n\n    cd shop\n\n    echo Sell six.",
        "    echo Sell six.",
        "1. Run it.\n\n   - Like so.\n\n     ~~~\n     a\n\n     Sell six.\n     ~~~",
        "> ~~~\n> a\n>\n> Sell six.",
        "- ~~~sh\n  Sell six.",
        "~~~~\n~~~\n" + "a\n\n" * 50 + "Sell six.\n~~~~",
        "Look. <PRE class=a>\n\na\n\n~~~\n~~~\nSell six.</PRE>",
    ],
)
def test_code_of_every_kind(is_code, text, line_end):
    assert is_code(text.replace("\n", line_end))


@pytest.mark.parametrize(
    "text",
    [
        "Chapter 1\n\n\tShe baked.\n\n\tShe sold six.",
        "Chapter 1\n\n    “She baked and\nsold six.”",
        "She baked and\n    sold six.",
        "1.  Bake.\n\n    then sell six.",
        "> ~~~\n> a\n\nSell six.",
        "~~~\n<pre>\n\na\n~~~\nSell six.",
        "<pre>\na\n</pre>\nSell six.",
        "Run this:\n\n    a\nSell six.",
        "<pre-order> Sell six.",
    ],
)
def test_prose_beside_it_or_indented_like_it(is_code, text):
    assert not is_code(text)
