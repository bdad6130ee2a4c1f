"""One line of JSON for each document."""

import json
from collections.abc import Iterable
from typing import IO

from npe.write.excerpts import Tagged, count_words
from npe.write.safe import neutralise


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
        stream.write(_one_line(json.dumps(record, ensure_ascii=False)) + "\n")


def _one_line(dumped: str) -> str:
    """Escape what JSON allows but a terminal obeys, or `str.splitlines` takes for a line end."""
    return neutralise(dumped).replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
