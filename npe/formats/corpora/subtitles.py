"""SubRip (SRT) and WebVTT subtitles, in which a sentence runs on from one cue into the next."""

import html
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from npe.errors import NpeError
from npe.formats.corpora.extract import PARAGRAPH, SPACE, Extract, with_entities
from npe.formats.document import Record
from npe.formats.options import ReadOptions

TIME = r"(?:\d{1,4}:)?\d\d?:\d\d?(?:[,.:]\d{1,3})?"
TIMING = re.compile(rf"(?<![^\r\n])[ \t]*+({TIME})[ \t]*+-+>[ \t]*+({TIME})[^\r\n]*+")
# In SRT a cue's text goes on up to the next one's number, and in WebVTT up to an empty line.
SRT_CUE_END = re.compile(r"[\r\n][ \t\ufeff]*+\d++[ \t]*+(?:\r\n?|\n)\Z")
VTT_CUE_END = re.compile(r"\n\r?\n|\r\r")
CUE_LINE = re.compile(r"\S[^\r\n]*")
TAG = r"</?[A-Za-z\d][^<>\r\n]{0,200}>|\{\\[^{}]{0,200}\}"
OPENING = re.compile(
    rf"(?:{TAG}|\s)*+(?P<dash>(?:[-–—]|>>|&gt;&gt;) *+)?(?:{TAG})*+"
    r"(?:(?P<name>[A-Z][A-Z\d.' -]{1,24}):(?!\S))?"
)
VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s+([^<>]+)>")
# Tags, ruby text, and sounds such as [door slams] or (SIGHS).
NOT_SPEECH = re.compile(rf"<rt>[^<]*|{TAG}|\[[^\[\]]{{0,100}}\]|\([A-Z ,'-]{{3,100}}\)|[♪♫]")
ELLIPSIS = re.compile(r"(?:\.\.\.|…) *")
LAST_ELLIPSIS = re.compile(r"(?:\.\.\.|…)\s*$")
SENTENCE_END = re.compile(r"""(?:[.?!…]|--|—)["'”’)]*\s*$""")
WORD_TIME = re.compile(r"<\d\d:[\d:.]+>")
PAUSE_SECONDS = 3


class _Line(NamedTuple):
    spans: list[tuple[int, int]]
    """Its speech, in the file."""
    text: str
    speaker: str | None
    cue: str
    opens_cue: bool
    opens_turn: bool
    pause: float


def read_srt(source: str, file: str, saved: str, options: ReadOptions) -> Iterator[Record]:
    if file.startswith("WEBVTT"):
        yield from read_vtt(source, file, saved, options)
        return
    extract = Extract(file)
    _add(_lines(file, SRT_CUE_END), extract, extract.copy)
    yield extract.record(source, saved)


def read_vtt(source: str, file: str, saved: str, options: ReadOptions) -> Iterator[Record]:
    extract, lines = Extract(file), _lines(file, VTT_CUE_END)
    if WORD_TIME.search(file):
        # Automatic captions roll: each line is shown again above the next.
        lines = [it for n, it in enumerate(lines) if not n or it.text != lines[n - 1].text]
    _add(lines, extract, extract.copy_escaped)
    yield extract.record(source, saved, with_entities(file))


def _lines(file: str, cue_end: re.Pattern[str]) -> list[_Line]:
    timings = list(TIMING.finditer(file))
    if not timings and file.strip() and not file.startswith("WEBVTT"):
        raise NpeError("not subtitles: no line has times such as 00:00:01,000 --> 00:00:03,000")
    lines: list[_Line] = []
    limits = [*(timing.start() for timing in timings[1:]), len(file)]
    for timing, limit in zip(timings, limits, strict=False):
        end = cue_end.search(file, timing.end(), limit)
        pause = _seconds(timing[1]) - _seconds(lines[-1].cue.split()[-1]) if lines else 0
        cue, speaker, is_first, is_turn = f"{timing[1]} --> {timing[2]}", None, True, False
        for line in CUE_LINE.finditer(file, timing.end(), end.start() if end else limit):
            opening = OPENING.match(file, *line.span())
            assert opening  # every part of the pattern is optional
            voice = VOICE.search(opening[0])
            name = html.unescape(voice[1].strip()) if voice else opening["name"]
            speaker = name or (None if opening["dash"] else speaker)
            is_turn = is_turn or bool(opening["dash"] or opening["name"])
            if spans := _speech(file, opening.end(), line.end()):
                text = "".join(file[start:end] for start, end in spans).strip()
                lines.append(_Line(spans, text, speaker, cue, is_first, is_turn, pause))
                is_first = is_turn = False
    return lines


def _speech(file: str, start: int, end: int) -> list[tuple[int, int]]:
    """Without the white space at either end. Nothing, if there is no speech."""
    edges = [edge for found in NOT_SPEECH.finditer(file, start, end) for edge in found.span()]
    spans = list(zip([start, *edges[1::2]], [*edges[::2], end], strict=True))
    spoken = [index for index, (opens, closes) in enumerate(spans) if file[opens:closes].strip()]
    return spans[spoken[0] : spoken[-1] + 1] if spoken else []


def _seconds(time: str) -> float:
    whole = re.split("[,.]", time)[0].split(":")[:3]
    return sum(int(part) * 60.0**power for power, part in enumerate(reversed(whole)))


def _add(lines: list[_Line], extract: Extract, copy: Callable[[int, int], None]) -> None:
    for before, line, after in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        extract.label(line.speaker, line.cue)
        extract.separate(SPACE if before and _is_same_turn(before, line) else PARAGRAPH)
        # Where "three..." goes on with "...cats", the dots only mark the change of cue.
        start, end = line.spans[0][0], line.spans[-1][1]
        if _resumes(before, line) and (dots := ELLIPSIS.match(extract.file, *line.spans[0])):
            start = dots.end()
        if _resumes(line, after) and (dots := LAST_ELLIPSIS.search(extract.file, *line.spans[-1])):
            end = dots.start()
        for opens, closes in line.spans:
            copy(max(start, opens), min(end, closes))


def _is_same_turn(before: _Line, line: _Line) -> bool:
    """A cue that starts a sentence is taken for a new turn, unless it names the same speaker."""
    if line.opens_turn or (line.speaker and line.speaker != before.speaker):
        return False
    if not line.opens_cue or line.speaker or line.text[0].islower() or _resumes(before, line):
        return True
    return line.pause < PAUSE_SECONDS and not SENTENCE_END.search(before.text)


def _resumes(before: _Line | None, line: _Line | None) -> bool:
    if not (before and line and line.opens_cue) or line.opens_turn:
        return False
    is_open = before.text.endswith(("...", "…")) or not SENTENCE_END.search(before.text)
    return is_open and bool(ELLIPSIS.match(line.text) or line.text[0].islower())
