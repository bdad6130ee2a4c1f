import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npe import NpeError
from npe.formats.files import decode, lines
from npe.formats.files.decode import BLOCK_BYTES, BOM
from npe.formats.files.lines import split_lines

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def read_text(stream):
    return lines.join(decode.decode(stream)).removeprefix(BOM)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    ["é", "Zoë’s “two”\r\n£5\u00a0each\n", "\x1b[31m§§§", "plain\n" * BLOCK_BYTES + "café"],
    ids=["short", "punctuation", "odd", "late accent"],
)
def test_every_encoding_gives_the_same_text(text, encoding):
    assert read_text(io.BytesIO(text.encode(encoding))) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("padding", range(4))
def test_a_block_may_end_anywhere(encoding, padding):
    text = "a" * padding + "😊\u200b" * BLOCK_BYTES + " end"
    assert read_text(io.BytesIO(text.encode(encoding))) == text


@pytest.mark.parametrize("padding", range(1, 4))
def test_the_first_accent_may_straddle_two_blocks(padding):
    text = "a" * (BLOCK_BYTES - padding) + "😊 end"
    assert read_text(io.BytesIO(text.encode())) == text


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.binary().filter(lambda data: not data.startswith((b"\xff\xfe", b"\xfe\xff"))))
def test_any_bytes_can_be_written_back(data):
    chosen = ["ascii"]
    text = "".join(decode.decode(io.BytesIO(data), on_choice=chosen.append))
    assert text.encode(chosen[-1], decode.error_handler(chosen[-1])) == data


def test_text_without_ascii_is_read_a_block_at_a_time():
    stream = io.BytesIO("日本語".encode() * BLOCK_BYTES)
    assert next(decode.decode(stream)).startswith("日本語")
    assert stream.tell() < 2 * BLOCK_BYTES


def test_crlf_across_blocks_is_one_line_end():
    data = b"a" * (BLOCK_BYTES - 1) + b"\r\nb"
    assert [line.number for line in split_lines(decode.decode(io.BytesIO(data)))] == [1, 2]


@settings(derandomize=True, max_examples=60)
@given(st.text("aé😊\r\n\u2028\x0c"), st.sampled_from(["utf-8", "utf-16"]))
def test_lines_end_only_at_line_ends(text, encoding):
    blocks = [block.removeprefix(BOM) for block in decode.decode(io.BytesIO(text.encode(encoding)))]
    expected = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)
    assert [line.text for line in split_lines(blocks)] == expected


def test_bytes_that_fit_no_encoding_are_found():
    with pytest.raises(NpeError, match="another encoding"):
        decode.check_decoded(read_text(io.BytesIO(b"\x81\x8d\xff")))


def test_a_long_text_is_refused_before_it_is_all_read(monkeypatch):
    monkeypatch.setattr(lines, "MAX_CHARACTERS", 1000)
    stream = io.BytesIO(b"a" * 10 * BLOCK_BYTES)
    with pytest.raises(NpeError, match="limit"):
        read_text(stream)
    assert stream.tell() == BLOCK_BYTES
