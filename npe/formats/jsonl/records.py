"""One JSON value as documents: a record or a message is one, and a conversation has one a turn."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from npe.errors import NpeError
from npe.formats.document import Document, Part, Record, Skipped, Unit
from npe.formats.jsonl.spelling import check_depth, in_string, locate, members
from npe.request import Request, request_of
from npe.site import Site, edits_of, make_edits
from npe.text import turns
from npe.text.turns import Path, Turn

CONVERSATION_KEYS = ("messages", "conversations", "conversation")
# A model's tools are no facts about a turn, and are too long to repeat with each.
NOT_META = ("tools", "functions")


def parts_of(value: Any, raw: str, source: str, number: int, key: str) -> list[Part]:
    """`raw` is the value as its file spells it, and `number` the id of one that has none."""
    check_depth(value, raw)
    if isinstance(value, list) and all(isinstance(item, dict) for item in value):
        return _conversation(value, raw, (), source, number, {})
    if not isinstance(value, dict):
        raise NpeError(f'expected a JSON object, such as {{"{key}": "..."}}')
    for name in [key] if key in value else CONVERSATION_KEYS:
        if isinstance(value.get(name), list):
            meta = {k: field for k, field in value.items() if k not in (name, *NOT_META)}
            return _conversation(value[name], raw, (name,), source, meta.pop("id", number), meta)
    document = document_of(value, source, number, key)
    return [Record(document, partial(_rewrite, raw, value, (key,) if key in value else None))]


def document_of(
    fields: Mapping[str, Any], source: str | None, default_id: Any, key: str = "text"
) -> Document:
    """For a record, or a message on its own."""
    request = request_of(fields, key)
    read = ("id", "context", "salience", *([key] if key in fields else turns.CONTENT_KEYS))
    meta = {name: value for name, value in fields.items() if name not in read}
    units = () if key in fields else [Unit(0, request.speaker)]
    return Document(request, source, fields.get("id", default_id), meta, None, units)


class Conversation:
    """Gives each turn the earlier ones as context."""

    def __init__(self, source: str, id: Any, meta: Mapping[str, Any]) -> None:
        self._source, self._id, self._meta = source, id, meta
        self._spoken: list[Turn] = []

    def part_of(self, message: Any, position: int, raw: str) -> Part:
        if not isinstance(message, str | dict):
            raise NpeError('a turn must be a string, or a message with "role" and "content"')
        turn = turns.turn_of(message, position)
        if not turn.text:
            return Skipped(raw)
        request = Request(turn.text, self._spoken, speaker=turn.speaker)
        self._spoken.append(turn)
        unit = Unit(0, turn.speaker, str(position))
        document = Document(
            request, self._source, f"{self._id}:{position}", self._meta, None, [unit]
        )
        path = () if isinstance(message, str) else None
        return Record(document, partial(_rewrite, raw, message, path))


def _conversation(
    messages: Sequence[Any], raw: str, path: Path, source: str, id: Any, meta: Mapping[str, Any]
) -> list[Part]:
    conversation = Conversation(source, id, meta)
    parts: list[Part] = []
    done = 0
    for position, span in enumerate(members(raw, locate(raw, path).start).values()):
        try:
            part = conversation.part_of(messages[position], position, raw[span.start : span.stop])
        except NpeError as error:
            raise NpeError(f"message {position}: {error}") from None
        parts += [Skipped(raw[done : span.start]), part]
        done = span.stop
    return [*parts, Skipped(raw[done:])]


def _rewrite(raw: str, value: Any, path: Path | None, sites: Sequence[Site]) -> str:
    """`path` leads to the text. A message has none, since its text may lie in several parts."""
    if not (edits := edits_of(sites)):
        return raw
    strings = turns.edits_by_part(value, edits) if path is None else [(path, edits)]
    spelled = (edit for at, own in strings for edit in in_string(raw, locate(raw, at), own))
    return make_edits(raw, spelled)
