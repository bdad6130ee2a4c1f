"""What a file's name or its first bytes say: its encoding, or that it is not prose."""

import codecs
import re
from pathlib import Path

from npe.english.words import word_set
from npe.errors import NpeError
from npe.formats.files.decode import extends_ascii

SAVE, UNPACK = "save it as plain text or .docx", "unpack it first"
# What npe cannot read: its name, how it opens, and what to do.
FOREIGN = [
    ("a PDF file", rb"\s*%PDF-\d", SAVE),
    ("an RTF file", rb"\s*\{\\rtf", SAVE),
    ("a PostScript file", rb"%!PS", SAVE),
    ("an OpenDocument file", rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis", SAVE),
    ("an EPUB book", rb"PK\x03\x04.{26}mimetypeapplication/epub", SAVE),
    ("a binary Office file (.doc, .xls, or one with a password)", rb"\xd0\xcf\x11\xe0", SAVE),
    ("a binary archive", rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd", UNPACK),
    ("a binary archive", rb".{257}ustar[ \0]", UNPACK),
    ("a binary image", rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "it has no text"),
    ("an SVG image", rb"(?:<\?xml[^>]*>\s*)?<svg\b", "export its text"),
    ("a Praat TextGrid", rb'File type = "ooTextFile', "export its text"),
    ("an ELAN file", rb"<\?xml[^>]*>\s*<ANNOTATION_DOCUMENT", "export it as CHAT or text"),
    ("a SubStation subtitle file", rb"\[Script Info\]", "save it as SRT"),
]
FOREIGN_SUFFIXES = word_set(".pdf .rtf .doc .odt .pages .ppt .pptx .epub .mobi .zip")
# What npe can read once it is told: the format, its name, and how it opens.
MARKUP = [
    ("html", "HTML", r"(?i:(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE html|<html[\s>]))"),
    ("xml", "XML", r"<\?xml\s|<(?:TEI|teiCorpus|bncDoc)[\s>]"),
    ("chat", "CHAT", r"@(?:UTF8|Begin)[\r\n]"),
    ("conllu", "CoNLL-U", r"(?:#[^\r\n]*+[\r\n]++)*+1(?:-\d)?(?:\t[^\t\r\n]++){5}\t(?:\d+|_)\t"),
    ("vtt", "WebVTT", r"WEBVTT\s"),
    ("srt", "SRT", r"\d++\s++\d+:\d\d:\d\d[,.]\d+ *--> "),
]
DECLARATION = re.compile(
    rb"""(?i)\A\s*<\?xml[^>]*?encoding\s*=\s*["'](?P<xml>[\w.-]+)"""
    rb"""|<meta\s[^<>]*?charset\s*=\s*["']?(?P<html>[\w.-]+)"""
)
PROGRAM = re.compile(r"#!/|<\?php|(?:\s*+%[^\r\n]*+)*+\s*+\\document(?:class|style)\b")
# Markup in which npe cannot tell code from prose.
TYPESETTING = word_set(".tex .ltx .sty .cls .bib .rnw .typ .rst .adoc .org .mdx")
SOURCE_CODE = word_set(
    """.py .pyi .pyx .r .jl .m .c .h .cc .cpp .cxx .hpp .cs .java .kt .scala .go .rs .swift .js
    .mjs .cjs .jsx .ts .tsx .vue .svelte .php .rb .pl .pm .lua .hs .lisp .clj .ex .exs .erl
    .dart .sh .bash .zsh .ps1 .bat .sql .css .scss .yaml .yml .toml .ini .cfg .ipynb .diff
    .patch .praat .mk makefile dockerfile"""
)


def refuse_foreign(opening: bytes, suffix: str) -> None:
    for name, signature, advice in FOREIGN:
        if re.match(signature, opening.removeprefix(b"\xef\xbb\xbf"), re.DOTALL):
            raise NpeError(f"{name}, which npe cannot read; {advice}")
    if suffix in FOREIGN_SUFFIXES:
        advice = UNPACK if suffix == ".zip" else SAVE
        raise NpeError(f"a {suffix[1:].upper()} file, which npe cannot read; {advice}")


def refuse_markup(opening: str) -> None:
    """Read as prose, it would give counts that look right and are not."""
    for format, name, signature in MARKUP:
        if re.match(signature, opening.lstrip()):
            raise NpeError(f"looks like {name}; add --input-format {format}")


def declared_encoding(opening: bytes) -> str | None:
    """That of an XML declaration or a <meta>. A byte order mark outranks both."""
    declaration = DECLARATION.search(opening)
    if not declaration or opening.startswith(codecs.BOM_UTF8):
        return None
    name = (declaration["xml"] or declaration["html"]).decode()
    try:
        if not extends_ascii(name):  # or we could not have read the declaration
            return None
    except (LookupError, UnicodeError):
        raise NpeError(f"declares the unknown encoding {name!r}; use --encoding") from None
    # Browsers read these as Windows-1252, and so authors write them.
    is_western = declaration["html"] and codecs.lookup(name).name in ("ascii", "iso8859-1")
    return "cp1252" if is_western else name


def refuse_program(source: str, opening: str) -> None:
    """A fill in a string or a command would change what the program does."""
    name = Path(source).name.lower().removesuffix(".gz")
    kind = Path(name).suffix or name
    if kind in TYPESETTING or kind in SOURCE_CODE or PROGRAM.match(opening):
        raise NpeError(
            "not rewritten: source code, LaTeX or the like; if it is prose, add --input-format text"
        )
