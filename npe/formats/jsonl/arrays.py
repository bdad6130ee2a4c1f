"""JSON that is not one value a line: arrays, read an item at a time, and indented objects."""

import json
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from npe.errors import NpeError
from npe.formats.document import Part, Skipped
from npe.formats.files.decode import check_decoded
from npe.formats.files.lines import TOO_LONG
from npe.formats.jsonl.records import Conversation, parts_of
from npe.formats.jsonl.spelling import DECODER, TOO_DEEP, cause, skip_space
from npe.request import MAX_CHARACTERS
from npe.text.turns import is_message


class _Space(Skipped):
    """Layout, which unlike a blank line of JSONL does not end a conversation."""


def read(source: str, blocks: Iterable[str], key: str) -> Iterator[Part]:
    """An item of the wrong shape costs only itself, but nothing can be read past broken JSON."""
    cursor = _Cursor(blocks)
    for number in count(1):
        yield from cursor.spaces()
        if cursor.has_ended:
            return
        if cursor.accept("["):
            yield Skipped("[")
            yield from _items(cursor, source, key, Conversation(source, number, {}))
        else:
            yield from _value(cursor, source, number, key)


def _items(cursor: "_Cursor", source: str, key: str, conversation: Conversation) -> Iterator[Part]:
    for position in count():
        yield from cursor.spaces()
        if not position and cursor.accept("]"):
            break
        yield from _value(cursor, source, position + 1, key, conversation)
        yield from cursor.spaces()
        if cursor.accept("]"):
            break
        if not cursor.accept(","):
            raise NpeError(f"broken JSON on line {cursor.line}: expected ',' or ']'")
        yield Skipped(",")
    yield Skipped("]")


def _value(
    cursor: "_Cursor", source: str, number: int, key: str, conversation: Conversation | None = None
) -> list[Part]:
    """Messages that stand bare in an array are the turns of one conversation."""
    line = cursor.line
    value, raw = cursor.value()
    try:
        check_decoded(raw)
        if conversation and isinstance(value, dict) and key not in value and _is_turn(value):
            return [conversation.part_of(value, number - 1, raw)]
        return parts_of(value, raw, source, number, key)
    except NpeError as error:
        return [Skipped(raw, f"{source}:{line}: {error}")]


def _is_turn(fields: dict[str, Any]) -> bool:
    return (is_message(fields) or "call_id" in fields) and "context" not in fields


class _Cursor:
    """A place in a stream of text, which is read no further ahead than a value needs."""

    def __init__(self, blocks: Iterable[str]) -> None:
        self._blocks = iter(blocks)
        self._text = ""
        self._position = 0
        self.line = 1

    @property
    def has_ended(self) -> bool:
        """Only meaningful after `spaces`."""
        return self._position == len(self._text)

    def spaces(self) -> Iterator[Part]:
        """Yielded before reading on, so that an answer on a pipe gets its line end."""
        while True:
            if space := self._take(skip_space(self._text, self._position)):
                yield _Space(space)
            if not self.has_ended or not self._read(1):
                return

    def accept(self, mark: str) -> bool:
        is_next = self._text.startswith(mark, self._position)
        self._position += is_next
        return is_next

    def value(self) -> tuple[Any, str]:
        """The next value, and its spelling."""
        while True:
            try:
                value, end = DECODER.raw_decode(self._text, self._position)
            except json.JSONDecodeError as error:
                line = self.line + self._text.count("\n", self._position, error.pos)
                # No token spans a line end, so one after the fault shows that more will not help.
                if self._text.find("\n", error.pos) >= 0 or not self._read_more():
                    raise NpeError(f"broken JSON on line {line}: {cause(error)}") from None
            except (RecursionError, ValueError):
                raise NpeError(TOO_DEEP) from None
            else:
                may_go_on = isinstance(value, int | float) and len(self._text) - end < 3
                if not (may_go_on and self._read(1)):
                    return value, self._take(end)

    def _take(self, end: int) -> str:
        taken, self._position = self._text[self._position : end], end
        self.line += taken.count("\n")
        return taken

    def _read_more(self) -> bool:
        """A long value is tried again only once it has doubled, which keeps the time linear."""
        size = len(self._text) - self._position
        if size > MAX_CHARACTERS:
            raise NpeError(f"the value on line {self.line} is {TOO_LONG}")
        return self._read(min(size, MAX_CHARACTERS + 1 - size) if size > 1 << 20 else 1)

    def _read(self, characters: int) -> bool:
        more, size = [], 0
        for block in self._blocks:
            more.append(block)
            if (size := size + len(block)) >= characters:
                break
        if size:
            self._text, self._position = "".join([self._text[self._position :], *more]), 0
        return size > 0
