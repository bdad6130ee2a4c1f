import pytest

HEADER = "@UTF8\n@Begin\n@Participants:\tCHI Target_Child, MOT Mother\n"


@pytest.mark.parametrize(
    ("tier", "text"),
    [
        ("I got three (.) plums (1.5) . [+ IMIT] \x15100_900\x15", "I got three plums."),
        ("<I want some> [//] I need two [/] two hats .", "I need two hats."),
        ("&-um you 0v more &=laughs toast [= bread] ?", "you more toast?"),
        ("(be)cause it goed [: went] [* m] a:wa^y !", "because it went away!"),
        ("how_about ice+cream ‡ doggie@c +...", "how about ice cream, doggie..."),
        ("I have two\n\tsocks +/?", "I have two socks?"),
        ("+< ] a stray [ <<bracket .", "a stray bracket."),
        ("<two hats> [>] <and a> [= no] [/-] no [x 3] .", "two hats no."),
        ("Zoe\u0308, look.", "Zoe\u0308, look."),
        ("I want two xxx .", "I want two ×××."),
    ],
)
def test_a_main_tier_without_its_codes(read, tier, text):
    assert read("a.cha", f"{HEADER}*CHI:\t{tier}\n%mor:\tout|of step|x\n@End\n").text == text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_word_has_its_place_speaker_and_time(read, line_end):
    file = f"{HEADER}*MOT:\thats ?\n*MOT:\t\n*CHI:\ttwo [/] two [= two] . \x1510_20\x15\n"
    transcript = read("a.cha", file := file.replace("\n", line_end))
    assert transcript.site("two").start == file.index("two [=")
    assert transcript.labels("two") == {"speaker": "CHI", "unit": "10_20"}
    assert transcript.labels("hats") == {"speaker": "MOT"}


def test_a_line_that_is_no_tier_is_reported(read):
    [record], [fault] = read("a.cha", f"{HEADER}*CHI:\thi .\nMOT:\tbye .\n")
    assert (record.document.text, ":5: passed over" in fault) == ("hi.", True)


def test_prose_is_no_transcript(read):
    assert "not CHAT" in read("a.cha", "She sold six.").faults[0]
