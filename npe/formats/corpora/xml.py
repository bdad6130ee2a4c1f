"""TEI, BNC and other XML: the text without the header, whether or not each word is a <w>.

Expat says where each piece of text lies, and by itself opens no DTD, file or address.
"""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.parsers import expat

from npe.english.words import word_set
from npe.errors import NpeError
from npe.formats.corpora import html as web
from npe.formats.corpora.extract import LINE, PARAGRAPH, SPACE, Extract, with_entities
from npe.formats.document import Record
from npe.formats.options import ReadOptions

# Besides headers: what stands outside the running text, and what an editor has replaced.
HIDDEN = word_set(
    """teiHeader cesHeader header standOff facsimile sourceDoc script style note fw figDesc desc
    del rdg speaker"""
)
REPLACED = frozenset(["sic", "orig", "abbr"])
CODE = web.CODE | {"eg", "egXML", "formula", "programlisting", "screen", "codeblock", "literal"}
BLOCKS = web.BLOCKS | {"ab", "cell", "head", "item", "lg", "para", "sp", "stage", "u"}
INLINE = word_set(
    """a add b choice corr date em emph expan foreign hi i mw name persName placeName q ref reg
    rs said seg span strong supplied unclear"""
)
TOKENS = frozenset(["w", "c", "pc"])
UNITS = word_set("s u l p ab sp")
BREAKS = {"lb": SPACE, "pb": SPACE, "cb": SPACE, "br": LINE, "l": LINE}
MAX_FROM_ENTITIES = 2_000_000
SPACE_IN_TOKEN = re.compile(r" </(?:\w+:)?[wc]>")


def read(source: str, file: str, saved: str, options: ReadOptions) -> Iterator[Record]:
    reader = _Reader(file)
    if file.strip():
        reader.read()
    if reader.has_tokens and options.to_rewrite:
        raise NpeError("not rewritten: each word is a <w>, and a fill would have no annotation")
    escape, edges = with_entities(file), reader.cdata_edges

    def escape_outside_cdata(fill: str, offset: int) -> str:
        escaped = escape(fill, offset)
        if bisect_right(edges, offset) % 2 == 0:
            return escaped
        is_literal = html.escape(fill, quote=False) == escaped and "]]>" not in fill
        return fill if is_literal else f"]]>{escaped}<![CDATA["

    yield reader.extract.record(source, saved, escape_outside_cdata)


@dataclass(slots=True)
class _Element:
    name: str
    speaker: str | None = None
    unit: str | None = None
    is_hidden: bool = False
    is_protected: bool = False
    holds_text: bool = False
    """If so, an unknown element within it is part of the sentence, and otherwise a paragraph."""


class _Reader:
    def __init__(self, file: str) -> None:
        self.file, self.extract = file, Extract(file)
        self.has_tokens = False
        self.cdata_edges: list[int] = []
        self._bytes = file.lstrip().encode()
        # A declaration must come first, but people leave blank lines above it.
        self._character = len(file) - len(file.lstrip())
        self._byte = self._size = 0
        self._open = [_Element("")]
        # The BNC keeps each space within a token. Elsewhere, white space between tokens is layout.
        self._keeps_spacing = bool(SPACE_IN_TOKEN.search(file))
        self._token: str | None = None
        """Just after a token's start tag, its `join`."""
        self._joins_next = False
        self._parser = expat.ParserCreate("utf-8")

    def read(self) -> None:
        parser = self._parser
        parser.UseForeignDTD(True)  # so that &mdash; is no error, though its DTD is never read
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.SkippedEntityHandler = self._undeclared_entity
        parser.ExternalEntityRefHandler = self._external_entity
        parser.StartCdataSectionHandler = lambda: self.cdata_edges.append(self._position() + 1)
        parser.EndCdataSectionHandler = lambda: self.cdata_edges.append(self._position() + 1)
        skipped = self.file.count("\n", 0, self._character)
        try:
            parser.Parse(self._bytes, True)
        except expat.ExpatError as error:
            cause = expat.errors.messages[error.code]
            raise NpeError(f"line {error.lineno + skipped}: broken XML: {cause}") from None

    def _start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name, parent = tag.rpartition(":")[2], self._open[-1]
        element = _Element(name, parent.speaker, parent.unit, parent.is_hidden, parent.is_protected)
        self._open.append(element)
        if element.is_hidden:
            return
        if name in TOKENS:
            self.has_tokens = self.has_tokens or name == "w"
            self._token, element.holds_text = attributes.get("join", ""), True
            return
        is_replaced = name in REPLACED and parent.name == "choice"
        is_page_header = name == "head" and parent.name == "html"
        element.is_hidden = name in HIDDEN or is_replaced or is_page_header
        # A fill in one branch of a choice would be missing from the other.
        element.is_protected = parent.is_protected or name in CODE or name in ("choice", "app")
        element.holds_text = parent.holds_text or name in UNITS or name in INLINE
        if who := attributes.get("who"):
            element.speaker = who.replace("#", "")
        if name in UNITS:
            element.unit = attributes.get("xml:id") or attributes.get("n") or attributes.get("id")
        if not element.is_hidden:
            self._separate(name, parent, attributes)
            self._enter(element)

    def _separate(self, name: str, parent: _Element, attributes: Mapping[str, str]) -> None:
        if name == "s":
            self.extract.end_sentence()
        elif attributes.get("break") == "no":
            self.extract.join()
            self._joins_next = True
        elif name in BREAKS:
            self.extract.separate(BREAKS[name])
        elif name in BLOCKS or not (parent.holds_text or name in INLINE):
            self.extract.separate(PARAGRAPH)

    def _end(self, tag: str) -> None:
        element = self._open.pop()
        if element.name in TOKENS or element.is_hidden:
            self._token = None
            return
        if element.name in BLOCKS:
            self.extract.separate(PARAGRAPH)
        self._enter(self._open[-1])

    def _enter(self, element: _Element) -> None:
        self.extract.label(element.speaker, element.unit)
        self.extract.is_protected = element.is_protected

    def _text(self, text: str) -> None:
        element = self._open[-1]
        if element.is_hidden:
            if element.name == "speaker" and not self._open[-2].is_hidden:
                speech = self._open[-2]
                speech.speaker = speech.speaker or text.strip(" \t\n.:") or None
                self._enter(speech)
        elif not text.isspace():
            self._add(text)
            element.holds_text = True
        elif (not self._joins_next and (self._keeps_spacing or not self.has_tokens)) or (
            self._token is None and element.name in TOKENS
        ):
            self.extract.separate(SPACE)

    def _add(self, text: str) -> None:
        start = self._position()
        is_copy = self.file.startswith(text, start) and (
            text != "&" or len(self.cdata_edges) % 2 == 1
        )
        end = start + len(text) if is_copy else self.file.find(";", start) + 1
        join, self._token = self._token, None
        if join is not None and not self._keeps_spacing:
            is_joined = self._joins_next or join in ("left", "both")
            self.extract.add_token(text, start, end, is_joined)
        elif is_copy:
            self.extract.copy(start + (len(text) - len(text.lstrip())) * self._joins_next, end)
        else:
            self._add_entity(text, start, end)
        self._joins_next = join in ("right", "both")

    def _add_entity(self, text: str, start: int, end: int) -> None:
        """The words that an entity stands for are not in this place, so none of them is filled."""
        if (size := self._size + max(0, len(text) - 1)) > MAX_FROM_ENTITIES:
            raise NpeError(f"its entities stand for more than {MAX_FROM_ENTITIES:,} characters")
        self._size, was_protected = size, self.extract.is_protected
        self.extract.is_protected = was_protected or len(text) > 1
        self.extract.add(text, start, end)
        self.extract.is_protected = was_protected

    def _undeclared_entity(self, name: str, is_parameter: bool) -> None:
        if not is_parameter:
            text = html.unescape(f"&{name};")
            self._text("\N{REPLACEMENT CHARACTER}" if text.endswith(f"{name};") else text)

    def _external_entity(self, _: object, __: object, path: str | None, ___: object) -> int:
        if not self._open[-1].is_hidden:
            line = self._parser.CurrentLineNumber
            raise NpeError(f"line {line}: an entity includes {path!r}, which npe does not open")
        return 1

    def _position(self) -> int:
        """Expat counts bytes."""
        byte = self._parser.CurrentByteIndex
        self._character += len(self._bytes[self._byte : byte].decode())
        self._byte = byte
        return self._character
