import io

import pytest

import npe
from npe import run
from npe.formats import text
from npe.formats.options import ReadOptions
from npe.options import Options
from npe.pipeline import pipeline_for

pytestmark = pytest.mark.usefixtures("stub_scorer")

STORY = (
    "Ann baked ten pies.\r\nBen baked six.\r\n\r\n"
    "She looked at all of the pies on the long table and then bought two\ncakes.\n\n"
    + "It rained all day.\n\n" * 150
    + "```\nI had ten pies and sold six.\n```\n\nHer car is faster than mine."
)


def test_stretches_give_what_the_whole_text_gives():
    """The writer stops after every line, but not for long."""
    options = ReadOptions(falls_silent=lambda seconds: seconds == 0)
    records = list(text.read("t", io.StringIO(STORY, newline=""), options))
    found = run.find_all(pipeline_for(Options()), [record.document.request for record in records])
    answers = [record.rewrite(sites) for record, sites in zip(records, found, strict=True)]
    assert answers[:2] == ["Ann baked ten pies.\r\n", "Ben baked six pies.\r\n"]
    assert "".join(answers) == npe.resolve(STORY)
