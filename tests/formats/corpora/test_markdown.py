import pytest


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("---\ntitle: No\n---\n# One #\n\n1. T**wo**\n   Red hats\n", "One\n\nTwo Red hats"),
        ('> a [b](u "no no") ![no](u)\n> [c][d] <i x="no">e</i>\n\n[d]: u', "a b c e"),
        (
            "a\\* &amp; snake_case 2 * 3 ~~b~~ `c` <!-- no --> \\d!",
            "a* & snake_case 2 * 3 b c \\d!",
        ),
        ("| a | a \\| b |\n|-|-|\n| c |\n", "a\n\na | b\n\nc"),
        ("Add a <title>\n\nNext", "Add a\n\nNext"),
        ("Ana: Hats?\r\nBen: Two.", "Ana: Hats?\nBen: Two."),
        ("<div>\n<script>no</script>a\n</div>\n\n```python\nb\n```", "a\n\nb"),
    ],
)
def test_the_text_without_markup(read, file, text):
    assert read("a.md", file).text == text


@pytest.mark.parametrize("lines", [False, True])
def test_only_prose_is_filled(read, lines):
    file = (
        "# six%s\r\n\r\n    six\n\n- a\n\n  > ~~~\n  > six\n  > ~~~\n\n"
        "  *six%s*\n  `six` [six%s](six)\n\n"
        "[six] <code>six</code>\n\n<PRE>\nsix\n\nsix</PRE>\n\n[six]: u\n"
    )
    assert read("a.md", file.replace("%s", ""), lines=lines).filled() == file.replace("%s", " pies")


@pytest.mark.parametrize(
    ("before", "fill", "written"),
    [("R&D", " R&D", " R&D"), ("R&amp;D", " R&D", " R&amp;D"), ("", " <a> *", " &lt;a&gt; &#42;")],
)
def test_a_fill_stays_text(read, before, fill, written):
    assert read("a.md", f"{before} six").filled(fill=fill) == f"{before} six{written}"


def test_each_line_is_a_document_with_its_own_offsets(read):
    documents = [record.document for record in read("a.md", "a\n\n- *b*\n", lines=True).records]
    assert [(it.id, it.text) for it in documents] == [(1, "a"), (2, ""), (3, "b")]
    assert documents[2].origin.start(0) == 3
