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
    reasons = ("No noun.", "antecedent: It is near.", "antecedent: It is plural.")
    result = tagged("Any pies?\n\nI had two.", "two", "pies", confidence=0.8, reasons=reasons)
    assert written(result, io.StringIO(), explain=True).splitlines() == [
        "t.txt:3:7 I had two [e].",
        '    [e] = pies, from "pies"  (cardinal, score 0.90, confidence 0.80)',
        "    why a site: No noun.",
        "    why this antecedent:",
        "      It is near.",
        "      It is plural.",
        "    readings: pies 0.75; runner-up 0.25",
    ]


def test_a_doubtful_fill_says_so_unasked(tagged):
    result = tagged("Pies? Two.", "Two", "Pies", score=1, confidence=0.26, held_back="Doubtful.")
    assert written(result, io.StringIO()).splitlines()[1:] == [
        '    [e] = Pies, from "Pies"  (cardinal, score 1.00, confidence 0.26)',
        "    held back: Doubtful.",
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
