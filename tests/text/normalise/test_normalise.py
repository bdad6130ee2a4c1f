import textwrap

import pytest

from npe.text.normalise import normalise

FULL_LINE = "I baked three pies for the fair last week and then Ben baked two"


def plain(text):
    return normalise(text).text.strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("“Ana’s,” he said…", '"Ana\'s," he said...'),
        ("two—or three", "two -- or three"),
        ("Zoe\u0308\u00a0has\u200btwo", "Zoë has two"),
        ("t\u00adwo\tpies", "two pies"),
        ("\x1b[1;31mtwo\x1b(B\x1b[m pi\x1b[Kes", "two pies"),
        ("\x1b]8;;file.txt\x1b\\two\x1b]8;;\a pies", "two pies"),
        ("37 ㎡ at 20℃", "37 m2 at 20°C"),
        ("ｔｗｏ 𝐛𝐢𝐠 ﬁsh！", "two big fish!"),
        ("two Pyrex® dishes", "two Pyrex dishes"),
        ("I gave it 3★", "I gave it 3 stars"),
        ("&quot;Ana&#39;s&nbsp;&amp; Ben&#x2019;s&quot;", "\"Ana's & Ben's\""),
        ("R&D; AT&T", "R&D; AT&T"),
        ("â€œAnaâ€™sâ€\x9d", '"Ana\'s"'),
        ("Ana`s and Ben\ufffds caf\ufffd", "Ana's and Ben's caf\ufffd"),
    ],
)
def test_characters_have_one_spelling(text, expected):
    assert plain(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**two** or _three_ or `four`", "two or three or four"),
        ("2 * 3 and snake_case", "2 * 3 and snake_case"),
        ("[six](page.html) at https://example.org/a.", "six at URL."),
        ("six.[1] Then", "six. Then"),
        ("<p>I want <b>two</b></p><p>Fine</p>", "I want two\nFine"),
        ("I want two 😊 Thanks", "I want two. Thanks"),
        ("I want two👍🏽!", "I want two!"),
        ("two 🎉 pies", "two pies"),
        ("I want two :)", "I want two."),
        ("I sold six.then I left", "I sold six. then I left"),
        ("two!!!!!!!!", "two!!!!"),
    ],
)
def test_markup_is_removed(text, expected):
    assert plain(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I want two\r\n\r\nThey cost more",
        "I want two\rThey cost more",
        "# I want two\nThey cost more",
        "I want two\n==========\nThey cost more",
        "- I want two\n- They cost more",
        "1. I want two\n2. They cost more",
        "> I want two\n>\n> They cost more",
        "ANA: I want two\nBEN: They cost more",
        "**Ana:** I want two\n**Élodie:** They cost more",
        "[10:15] <ana> I want two\n[10:16] <ben> They cost more",
        "[3/12/24, 9:15:01 PM] Ana: I want two\n[3/12/24, 9:16:01 PM] Ben Li: They cost more",
        "12/03/2024, 10:15 - Ana: I want two\n12/03/2024, 10:16 - Ben: They cost more",
    ],
)
def test_labels_and_headings_stand_apart(text):
    assert plain(text) == "I want two\nThey cost more"


@pytest.mark.parametrize("labels", [("Ana:", "Ben:"), ("ana:", "ben:"), ("-", "-"), ("1.", "2.")])
def test_a_full_line_does_not_run_into_the_next_turn_or_item(labels):
    assert plain(f"{labels[0]} {FULL_LINE}\n{labels[1]} Pies sell") == f"{FULL_LINE}\nPies sell"


@pytest.mark.parametrize("opening", ["", "ANA: "])
@pytest.mark.parametrize("rest", ["Cornish pies.", "pies: good ones.", "1999. Then he left."])
def test_a_full_line_is_a_wrap(opening, rest):
    assert plain(f"{opening}{FULL_LINE}\n{rest}") == f"{FULL_LINE} {rest}"


@pytest.mark.parametrize(("opening", "separator"), [("", "\n"), ("  ", " "), ("ANA: ", " ")])
def test_a_new_indent_opens_a_paragraph_unless_it_hangs(opening, separator):
    assert plain(f"{opening}{FULL_LINE}.\n  Pies sell.") == f"{FULL_LINE}.{separator}Pies sell."


def test_a_quoted_mail_is_unwrapped():
    assert plain(f"> > {FULL_LINE}\n> > pies.") == f"{FULL_LINE} pies."


def test_chat_lines_are_messages():
    assert plain("i want two\npies are good") == "i want two\npies are good"


def test_a_label_that_names_a_thing_stays():
    assert plain("Tickets: two") == "Tickets: two"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Two pump-\nkins.", "Two pumpkins."),
        ("Two pump\u00ad\r\nkins.", "Two pumpkins."),
        ("Twenty-\nfive pies.", "Twenty-five pies."),
        ("Two-\nand three-year terms.", "Two- and three-year terms."),
    ],
)
def test_a_word_broken_at_a_line_end(text, expected):
    assert plain(text) == expected


@pytest.mark.parametrize("width", range(60, 101, 5))
def test_wrapping_changes_nothing(width):
    text = (
        "Ana took twenty-five well-made Cornish pies to Mr. Li in 1999. Ben took two, I hear. " * 9
    )
    assert plain(textwrap.fill(text, width)) == plain(text)
