"""Texts and records as data frames hand them over: from pandas, Dask or a Parquet file."""

import ast
import math
import re
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from npe.errors import NpeError

Text = str | Mapping[str, Any]
"""A text, a chat message, or a record with "text" like a line of JSONL."""

_RECORD_AS_STRING = re.compile(r"\{(?='\w)(?=.*'(?:text|content|value)': ).*\}", re.DOTALL)


def refuse_table(texts: object) -> None:
    """To iterate over a table would give the names of its columns."""
    if hasattr(type(texts), "columns") and getattr(texts, "ndim", 2) != 1:
        raise NpeError('give one column of the frame, or frame.to_dict("records")')


def plain_items(texts: Iterable[Any]) -> Iterable[Any]:
    refuse_table(texts)
    items = map(restored, texts) if is_dask(texts) else texts
    if hasattr(texts, "isna"):  # A column has empty cells; in a list, None is a mistake.
        items = ("" if _is_missing(item) else item for item in items)
    return (plain_record(item) if isinstance(item, Mapping) else item for item in items)


def plain_record(record: Mapping[str, Any]) -> dict[str, Any]:
    """In a table, each record has the keys of all the others, with a missing value for each."""
    fields = dict(record)
    for key in ("text", "content", "context", "salience"):
        if key in fields and _is_missing(fields[key]):
            fields[key] = None
    if fields.get("text", "") is None:
        if fields.get("content") is None and fields.get("value") is None:
            fields["text"] = ""
        else:
            del fields["text"]
    if fields.get("salience") is not None:
        fields["salience"] = _given_weights(fields["salience"])
    return fields


def is_dask(texts: object) -> bool:
    return hasattr(texts, "map_partitions")


def restored(item: Any) -> Any:
    """By default, Dask turns each record of a series into its `repr`."""
    if not (isinstance(item, str) and _RECORD_AS_STRING.fullmatch(item)):
        return item
    try:
        return ast.literal_eval(item)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise NpeError(
            "Dask has turned these records into strings; before you make the series, call "
            'dask.config.set({"dataframe.convert-string": False})'
        ) from None


def _is_missing(value: object) -> bool:
    pandas_na = getattr(sys.modules.get("pandas"), "NA", None)
    return value is None or value is pandas_na or (isinstance(value, float) and math.isnan(value))


def _given_weights(salience: Any) -> Any:
    """Parquet gives a struct with None for the readings of other rows, or a map as its pairs."""
    if isinstance(salience, list) and all(isinstance(p, tuple) and len(p) == 2 for p in salience):
        salience = dict(salience) or None
    if not (isinstance(salience, Mapping) and salience):
        return salience
    return {key: weight for key, weight in salience.items() if weight is not None} or None
