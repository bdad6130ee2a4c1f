"""Whatever a file holds, it is read with true offsets or refused with a message."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

COMMON = [
    "six",
    " six ",
    "é😊",
    " ",
    "\t",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    ".",
    "&amp;",
    "&",
    "<",
    "\x0c",
]
TAGS = ["<p>", "</p>", "<b>x</b>", "<pre>", "</pre>", "<br/>", "<!-- six -->", "<![CDATA[six]]>"]
CUES = ["\n\n2\n00:00:01,000 --> 00:00:02,000\n", "<i>", "- ", "...", "[x]", "ANA: ", "<v A>"]
FORMATS = {
    "md": ("%s", [*TAGS, *"*_`[]\\|>#!", "](u)", "- ", "    ", "```", "\n|-|-|\n", "\n[six]: u\n"]),
    "html": ("%s", [*TAGS, "<script>", "</script>", "<![", "&#"]),
    "xml": ("<r>%s</r>", [*TAGS[2:3], *TAGS[5:], "<w>six</w>", "<s>six</s>", "<lb break='no'/>"]),
    "srt": ("1\n00:00:00,000 --> 00:00:01,000\n%s", CUES),
    "vtt": ("WEBVTT\n\n00:00.000 --> 00:01.000\n%s", CUES),
    "cha": ("*CHI:\t%s", ["\n*MOT:\t", "\n%mor:\t", *"[]>()@+\x15", " [/] ", " [: six] ", " xxx "]),
    "conllu": ("# text = %s", ["\n# text = ", "\n# newdoc\n", "\n1\tsix\t_", "\n1-2\t"]),
}


@pytest.mark.parametrize("suffix", FORMATS)
@settings(max_examples=150, derandomize=True, deadline=None)
@given(data=st.data())
def test_offsets_and_fills_keep_to_the_file(read, suffix, data):
    template, marks = FORMATS[suffix]
    file = template % "".join(data.draw(st.lists(st.sampled_from(COMMON + marks), max_size=14)))
    result = read(f"a.{suffix}", file)
    assert result.records or result.faults
    for record in result.records:
        origin = record.document.origin
        for word in re.finditer(r"\bsix\b", record.document.text):
            spelled = file[origin.start(word.start()) : origin.end(word.end())]
            assert spelled == "six" or (suffix == "cha" and "six" in spelled)
    if result.records and suffix != "conllu":
        assert result.filled("six|&", "ZZ").replace("ZZ", "") == file
