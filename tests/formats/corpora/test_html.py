import pytest


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("<head><title>No</title><style>p {}</style><body><P>Yes<script>'<p>'</script>", "Yes"),
        (
            "<h1>One</h1><ul><li>T<b>wo</b>\n   hats<li>x &lt; y&nbsp;z",
            "One\n\nTwo hats\n\nx < y\xa0z",
        ),
        ("a<br>b<br/><br>c<!-- no --><![if x]>", "a\nb\n\nc"),
        ("AT&T &# 1 < 2 &copy", "AT&T &# 1 < 2 &copy"),
        ("<ruby>a<rp>(<rt>no<rp>)</ruby> b", "a b"),
        ("<pre>a\nb</pre>", "a\nb"),
    ],
)
def test_what_a_browser_shows(read, file, text):
    assert read("a.html", file).text == text


def test_only_prose_is_filled(read):
    code = "<PRE>six\n\n<b>six</b></PRE><kbd>six</kbd><img alt='six'><script>six</script>"
    file = f"{code}\r\n<p>&eacute; <em>six%s</em>"
    assert read("a.html", file % "").filled(fill=" R&D") == file % " R&amp;D"


def test_a_tag_that_swallows_the_rest_is_named(read):
    assert "line 2: a tag" in read("a.html", "<p>Hi\n<!-- six <p>Bye").faults[0]
    assert "<svg> is never closed" in read("a.html", "<p><svg><p>Bye").faults[0]
