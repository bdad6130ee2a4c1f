import io

import pytest

from npe.formats import text
from npe.formats.options import WriteOptions


class Terminal(io.StringIO):
    def isatty(self):
        return True


def written(result, stream, **options):
    text.write([result], stream, WriteOptions(**options))
    return stream.getvalue()


def test_a_site_with_its_explanation(tagged):
    result = tagged("Any pies?\n\nI had two.", "two", "pies")
    assert written(result, io.StringIO(), explain=True).splitlines() == [
        "t.txt:3:7 I had two [e].",
        '    [e] = pies, from "pies"  (cardinal, score 0.90)',
        "    reasons: a reason",
        "    readings: pies 0.75; runner-up 0.25",
    ]


def test_an_exophoric_site_names_its_class(tagged):
    assert "exophoric: age" in written(tagged("She is two.", "two"), io.StringIO())


@pytest.mark.parametrize(("no_color", "has_escapes"), [("", True), ("1", False)])
def test_only_our_colours_reach_a_terminal(tagged, monkeypatch, no_color, has_escapes):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    shown = written(tagged("She \x1b[2J is \x9b \u202e two.", "two"), Terminal())
    assert ("\x1b" in shown) == has_escapes
    assert not any(code in shown for code in ("\x1b[2J", "\x9b", "\u202e"))
