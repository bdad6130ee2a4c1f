"""JSON as its file spells it. Loading and dumping would respell numbers, spaces and escapes."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count
from typing import Any, Self

from npe.errors import NpeError
from npe.site import Edit

SPACE = re.compile(r"[\s\ufeff]*")
COMMA = re.compile(r"\s*,?\s*")
COLON = re.compile(r"\s*:\s*")
ESCAPE = re.compile(r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\.")
MAX_DEPTH = 200
NESTS = (dict, list)
TOO_DEEP = "the JSON is nested too deeply, or has too long a number"


class Number(float):
    """A number that keeps its digits, as a price of `1.10` or a 20-digit fraction must."""

    digits: str

    def __new__(cls, digits: str) -> Self:
        number = super().__new__(cls, digits)
        number.digits = digits
        return number

    def __getnewargs__(self) -> tuple[Any]:
        return (self.digits,)


def _number(digits: str) -> float:
    return value if repr(value := float(digits)) == digits else Number(digits)


# Python writes a missing value as NaN, which no other reader of our output would accept.
DECODER = json.JSONDecoder(parse_constant=lambda _: None, parse_float=_number)
ENCODER = json.JSONEncoder(ensure_ascii=False)


def loads(line: str) -> Any:
    try:
        return DECODER.decode(line)
    except json.JSONDecodeError as error:
        raise NpeError(f"not a line of JSON: {cause(error)} at column {error.colno}") from None
    except (RecursionError, ValueError):
        raise NpeError(TOO_DEEP) from None


def check_depth(value: Any, raw: str) -> None:
    """Python can load JSON that is too deep for it to write back."""
    if raw.count("[") + raw.count("{") <= MAX_DEPTH:
        return
    level = [value]
    for _ in range(MAX_DEPTH):
        inner = (it.values() if isinstance(it, dict) else it for it in level if type(it) in NESTS)
        level = list(chain.from_iterable(inner))
    if level:
        raise NpeError(TOO_DEEP)


def cause(error: json.JSONDecodeError) -> str:
    return error.msg.removesuffix(" at")


def dumps(value: Any) -> str:
    """As `json.dumps`, but a `Number` has its own digits."""
    if isinstance(value, Number):
        return value.digits
    if isinstance(value, dict):
        pairs = [f"{ENCODER.encode(str(key))}: {dumps(member)}" for key, member in value.items()]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(dumps, value)) + "]"
    return repr(value) if type(value) is int else ENCODER.encode(value)


def skip_space(raw: str, position: int = 0) -> int:
    return _after(SPACE, raw, position)


def members(raw: str, start: int) -> Mapping[str | int, range]:
    """Where each value lies, of the valid object or array that opens at `start`."""
    spans, position = {}, skip_space(raw, start + 1)
    for index in count():
        if raw[position] in "]}":
            break
        key: str | int = index
        if raw[start] == "{":
            key, position = DECODER.raw_decode(raw, position)
            position = _after(COLON, raw, position)
        spans[key] = range(position, DECODER.raw_decode(raw, position)[1])
        position = _after(COMMA, raw, spans[key].stop)
    return spans


def locate(raw: str, path: Iterable[str | int]) -> range:
    """Where the value lies to which these keys and indices lead."""
    span = range(skip_space(raw), len(raw))
    for step in path:
        span = members(raw, span.start)[step]
    return span


def in_string(raw: str, string: range, edits: Iterable[Edit]) -> Iterator[Edit]:
    """Edits to a string's value, as edits to its spelling at `string` in `raw`."""
    # Where each escape stands in the value, and how far `raw` is ahead after it.
    offsets, leads = [-1], [string.start + 1]
    for escape in ESCAPE.finditer(raw, string.start, string.stop):
        offsets.append(escape.start() - leads[-1])
        leads.append(leads[-1] + len(escape[0]) - 1)

    def in_raw(offset: int) -> int:
        return offset + leads[bisect_left(offsets, offset) - 1]

    for edit in edits:
        yield Edit(in_raw(edit.start), in_raw(edit.end), ENCODER.encode(edit.text)[1:-1])


def _after(pattern: re.Pattern[str], raw: str, position: int) -> int:
    return found.end() if (found := pattern.match(raw, position)) else position
