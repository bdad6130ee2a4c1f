"""Grammars and treebanks on disk."""

from npe.errors import NpeError
from npe.formats.files.decode import BOM, check_decoded, decode
from npe.formats.files.sources import Source


def read_file(source: Source) -> str:
    """The whole text. A treebank in one file may be longer than any document is allowed to be."""
    try:
        with source.open() as stream:
            text = "".join(decode(stream)).removeprefix(BOM)
        check_decoded(text)
    except NpeError as error:
        raise NpeError(f"{source.name}: {error}") from error
    return text
