"""Word's .docx: the paragraphs of the body and its tables, with tracked changes accepted."""

from collections.abc import Iterator
from typing import IO

from npe.errors import NpeError
from npe.formats.document import Document, Record, Unit
from npe.formats.files.archive import open_archive
from npe.formats.files.lines import TOO_LONG
from npe.formats.options import ReadOptions
from npe.request import MAX_CHARACTERS, Request

CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Text that was moved away, and the copy of a text box that is kept for older programs.
HIDDEN = frozenset(["moveFrom", "Fallback", "pPr"])


def read(source: str, stream: IO[bytes], options: ReadOptions) -> Iterator[Record]:
    with open_archive(stream) as archive:
        bodies = [name for name in archive.namelist() if name.startswith("word/document")]
        if not bodies:
            raise NpeError("not a Word document")
        with archive.open(min(bodies)) as body:
            paragraphs = [text for text in _paragraphs(body) if text.strip()]
    units, size = [], 0
    for number, paragraph in enumerate(paragraphs, 1):
        units.append(Unit(size, None, str(number)))
        size += len(paragraph) + 2
    if size > MAX_CHARACTERS:
        raise NpeError(TOO_LONG)
    text = "\n\n".join(paragraphs)
    yield Record(Document(Request(text), source, source, units=units), lambda sites: text)


def _paragraphs(body: IO[bytes]) -> list[str]:
    """A text box lies within a paragraph, and comes before it."""
    from xml.parsers import expat

    paragraphs: list[str] = []
    unfinished: list[list[str]] = [[]]
    names = [""]

    def start(tag: str, attributes: object) -> None:
        name = "pPr" if names[-1] in HIDDEN else tag.rpartition(":")[2]
        names.append(name)
        if name == "p":
            unfinished.append([])
        elif name in CHARACTERS:
            unfinished[-1].append(CHARACTERS[name])

    def end(tag: str) -> None:
        if names.pop() == "p":
            paragraphs.append("".join(unfinished.pop()))

    def text(characters: str) -> None:
        if names[-1] == "t":
            unfinished[-1].append(characters)

    def refuse_entity(*declaration: object) -> None:
        raise NpeError("not a Word document: it declares entities")

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = refuse_entity
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text
    try:
        parser.ParseFile(body)
    except expat.ExpatError as error:
        raise NpeError(f"the document is damaged: {error}") from None
    return paragraphs
