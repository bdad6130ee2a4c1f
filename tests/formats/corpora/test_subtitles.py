import pytest


def srt(*cues, seconds_apart=1):
    times = (f"00:00:{number * seconds_apart:02}" for number in range(len(cues)))
    return "".join(
        f"{number}\n{time},000 --> {time},900\n{cue}\n\n"
        for number, (time, cue) in enumerate(zip(times, cues, strict=True), 1)
    )


@pytest.mark.parametrize(
    ("cues", "text"),
    [
        (["I own three", "Persian cats."], "I own three Persian cats."),
        (["I own three...", "...cats."], "I own three cats."),
        (["<i>I own three</i>", "{\\an8}<i>cats.</i>"], "I own three cats."),
        (["I own\nthree.", "Really?"], "I own three.\n\nReally?"),
        (["- Any cats\n- three"], "Any cats\n\nthree"),
        (["[door slams]", "ANA: (SIGHS) Three.", "", "♪"], "Three."),
        (["How many?", "12", "Oh."], "How many?\n\n12 Oh."),
        (["I own three\n\ncats."], "I own three cats."),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_speech_of_cues(read, cues, text, line_end):
    assert read("a.srt", srt(*cues).replace("\n", line_end)).text == text


def test_a_pause_ends_a_sentence_that_has_no_full_stop(read):
    assert read("a.srt", srt("I own three", "Cats purr", seconds_apart=9)).text.count("\n") == 2


def test_webvtt_has_voices_notes_and_entities(read):
    file = (
        "WEBVTT - A title\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.000 line:0\n"
        "<v.loud Ana Lee>Any R&amp;D labs?\n\nNOTE not said\n\n"
        "00:03.000 --> 00:04.000\n<v Ben><i>six</i>.</v>\n"
    )
    captions = read("a.vtt", file)
    assert captions.text == "Any R&D labs?\n\nsix."
    assert captions.labels("Any") == {"speaker": "Ana Lee", "unit": "00:01.000 --> 00:02.000"}
    assert captions.filled(fill=" R&D labs") == file.replace("six", "six R&amp;D labs")


def test_a_line_of_rolling_captions_is_read_once(read):
    cues = ["i<00:00:00.500><c> own</c>", "i own", "i own\nthree<00:00:02.500><c> cats</c>"]
    assert read("a.vtt", "WEBVTT\n\n" + srt(*cues).replace(",", ".")).text == "i own three cats"


def test_an_edit_across_cues_keeps_them(read):
    filled = read("a.srt", srt("I did", "so.")).filled("did so", "left", replacing=True)
    assert filled == srt("I left", ".")


def test_prose_is_not_subtitles(read):
    assert "not subtitles" in read("a.srt", "She sold six.").faults[0]
