import pytest

from npe.text.verbatim import verbatim_spans


def keeps_its_edit(text):
    return not any(text.index("six") in span for span in verbatim_spans(text))


@pytest.mark.parametrize(
    "text",
    [
        "Run `sell six` now.",
        "```\nsell six\n```",
        "~~~\nan open fence\n\nsell six",
        "<code>sell six</code>",
        '<img alt="sell six">',
        "She sold {six}.",
        "She sold %(six)s.",
        "See https://example.org/six",
        "Write to six@example.org.",
        "She sold #six.",
    ],
)
def test_code_addresses_and_placeholders_are_not_rewritten(text):
    assert not keeps_its_edit(text)


@pytest.mark.parametrize(
    "text",
    ["Run `a`, sell six, run `b`.", "```\ncode\n```\nSell six.", "Sell <b>six</b>.", "(Sell six.)"],
)
def test_prose_beside_them_is(text):
    assert keeps_its_edit(text)
