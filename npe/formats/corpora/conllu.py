"""CoNLL-U, the format of Universal Dependencies: a document for each `newdoc`.

Only the words are needed, and a library that parses every column costs more than the analysis.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from npe.errors import NpeError
from npe.formats.corpora.extract import PARAGRAPH, Extract
from npe.formats.document import Part, Record, Skipped
from npe.formats.files.decode import STRAY_BYTES, UNDECODED
from npe.formats.files.lines import TOO_LONG, Line, split_lines
from npe.formats.options import ReadOptions
from npe.request import MAX_CHARACTERS

COMMENT = re.compile(r"#\s*(newdoc|newpar|sent_id|text|speaker)(?:[ _]id)?\s*(?:=\s*(.*\S)?|$)")
TOKEN = re.compile(r"(\d+)(?:-(\d+)|(\.\d+))?\t([^\t]+)\t")


@dataclass
class _Sentence:
    lines: list[Line] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    """Of its lines, in the file."""
    comments: dict[str, tuple[str, int]] = field(default_factory=dict)
    """Each value, and where it starts in the file."""
    stray_line: int = 0
    """The last that has bytes in another encoding."""

    def value(self, key: str) -> str | None:
        return self.comments.get(key, ("", 0))[0] or None


def read(source: str, blocks: Iterable[str], options: ReadOptions) -> Iterator[Part]:
    extract, starts, id, first_line, size = Extract(), list[int](), None, 1, 0

    def record() -> Record:
        origin = extract.origin(starts)
        document = extract.document(source, id or source, origin, first_line)
        return Record(document, origin.rewrite)

    for sentence in _sentences(split_lines(blocks)):
        if "newdoc" in sentence.comments:
            if extract.last or id:
                yield record()
            extract, starts, first_line, size = Extract(), [], sentence.lines[0].number, 0
            id = sentence.value("newdoc") or str(first_line)
        starts += sentence.starts
        _add(sentence, extract)
        if sentence.stray_line:
            yield Skipped("", f"{source}:{sentence.stray_line}: {STRAY_BYTES}")
        if (size := size + len(sentence.value("text") or sentence.lines)) > MAX_CHARACTERS:
            raise NpeError(f"{TOO_LONG}; divide it with '# newdoc' lines")
    yield record()


def _sentences(lines: Iterable[Line]) -> Iterator[_Sentence]:
    """Each with the blank line that ends it."""
    sentence, position = _Sentence(), 0
    for line in lines:
        text = line.text
        if not text.isascii() and UNDECODED.search(text):
            text, sentence.stray_line = UNDECODED.sub("\ufffd", text), line.number
            line = line._replace(text=text)
        sentence.lines.append(line)
        sentence.starts.append(position)
        if text[0] == "#":
            if comment := COMMENT.match(text):
                sentence.comments[comment[1]] = (comment[2] or "", position + comment.start(2))
        elif text.isspace():
            yield sentence
            sentence = _Sentence()
        elif not text[0].isdigit() or "\t" not in text:
            raise NpeError(f"line {line.number}: not CoNLL-U, which has an ID, a tab and a word")
        position += len(text)
        if sentence.starts and position - sentence.starts[0] > MAX_CHARACTERS:
            raise NpeError(f"line {line.number}: {TOO_LONG}")
    if sentence.lines:
        yield sentence


def _add(sentence: _Sentence, extract: Extract) -> None:
    extract.label(sentence.value("speaker"), sentence.value("sent_id"))
    if "newpar" in sentence.comments:
        extract.separate(PARAGRAPH)
    if text := sentence.value("text"):
        start = sentence.comments["text"][1]
        extract.add(text, start, start + len(text))
    else:
        _add_tokens(sentence, extract)
    extract.end_sentence()


def _add_tokens(sentence: _Sentence, extract: Extract) -> None:
    """A multiword token stands for its parts, and an empty node is not in the text."""
    covered, is_joined = 0, False
    for line, start in zip(sentence.lines, sentence.starts, strict=True):
        token = TOKEN.match(line.text)
        if token and not token[3] and int(token[1]) > covered:
            extract.add_token(token[4], start + token.start(4), start + token.end(4), is_joined)
            covered, is_joined = int(token[2] or 0), "SpaceAfter=No" in line.text
