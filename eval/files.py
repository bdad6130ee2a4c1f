"""Reading data files so that a fault in one is reported with its place."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


class DataError(Exception):
    """Data that cannot be scored. The message says where and why, in one line."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Turn what malformed data raises into a `DataError` that names `place`."""
    try:
        yield
    except KeyError as error:
        raise DataError(f"{place}: {error} is missing") from error
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        raise DataError(f"{place}: {error}") from error


def read_text(path: Path) -> str:
    """The text with its line ends as they are, since offsets count them."""
    with located(path):
        return path.read_bytes().decode("utf-8-sig")


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Numbered lines. Unlike `splitlines`, this does not break at U+2028 inside a line."""
    return enumerate((line.removesuffix("\r") for line in read_text(path).split("\n")), 1)


def read_records(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object of a JSONL file, after its place."""
    for number, line in read_lines(path):
        if line.strip():
            place = f"{path}:{number}"
            with located(place):
                record = json.loads(line)
            if not isinstance(record, dict):
                raise DataError(f"{place}: expected a JSON object")
            yield place, record
