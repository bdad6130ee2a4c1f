"""One line of JSON for each document."""

import json
from collections.abc import Iterable, Mapping
from typing import IO

from npe.formats.write.excerpts import Tagged, count_words
from npe.formats.write.safe import neutralise


def write(results: Iterable[Tagged], stream: IO[str]) -> None:
    for tagged in results:
        document = tagged.document
        record = {
            "id": document.id,
            "source": document.source,
            "words": count_words(document.text),
            "meta": document.meta,
            "sites": [
                {**site.to_dict(), "line": line, "column": column}
                for site, line, column in tagged.places()
            ],
        }
        write_record(record, stream)


def write_record(record: Mapping[str, object], stream: IO[str]) -> None:
    """Escape what JSON allows but a terminal obeys, or `str.splitlines` takes for a line end."""
    line = neutralise(json.dumps(record, ensure_ascii=False))
    stream.write(line.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029") + "\n")
