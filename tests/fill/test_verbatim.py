import pytest

from npe import Edit, Site
from npe.fill.verbatim import withhold_edits


def keeps_its_edit(text):
    end = text.index("six") + 3
    edit = Edit(end, end, " pies")
    site = Site("noun", "cardinal", end - 3, end, "six", None, None, "pies", 1.0, (), (), edit)
    [kept] = withhold_edits(text, [site])
    return kept.edit == edit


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
