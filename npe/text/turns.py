"""Turns of a conversation, given as strings or as chat messages in OpenAI's or ShareGPT's shape."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from npe.errors import NpeError
from npe.site import Edit

Message = Mapping[str, Any]
"""Such as `{"role": "user", "content": "..."}`, or `{"from": "human", "value": "..."}`."""
Path = tuple[str | int, ...]
"""The keys and indices that lead to a string within a message."""

# Further than any rule looks. Reading no more keeps a long conversation linear in time.
MAX_TURNS = 20
PART_BREAK = "\n\n"
ROLE_KEYS = ("role", "from", "speaker")
CONTENT_KEYS = ("content", "value", "text")
TEXT_PARTS = ("text", "input_text", "output_text")
# These say nothing to the other party.
SILENT_ROLES = frozenset({
    *("system", "developer", "tool", "tool_call", "tool_response", "ipython", "observation"),
    *("function", "function_call", "function_response"),
})  # fmt: skip
# What other programs call the two parties.
PARTIES = {"human": "user", "gpt": "assistant", "ai": "assistant", "model": "assistant"}
NOT_CONTEXT = 'context must be a string, or a list of strings or of {"role", "content"} messages'


class Turn(NamedTuple):
    position: int
    """Its index in the user's list."""
    text: str
    speaker: str | None = None


def latest_turns(context: object) -> tuple[Turn, ...]:
    """The last turns in which something is said, oldest first."""
    if isinstance(context, str | dict):
        context = (context,)
    if not isinstance(context := _listed(context), list | tuple | Sequence):
        raise NpeError(NOT_CONTEXT)
    turns = []
    for position in reversed(range(len(context))):
        if (turn := turn_of(context[position], position)).text:
            turns.append(turn)
            if len(turns) == MAX_TURNS:
                break
    return tuple(reversed(turns))


def turn_of(item: object, position: int) -> Turn:
    """A turn of the system or of a tool has no text."""
    if isinstance(item, Turn):
        return item
    if isinstance(item, str):
        return Turn(position, item)
    # A client library's own message objects end up in histories beside plain ones.
    message = vars(item) if "role" in getattr(item, "__dict__", ()) else item
    if not isinstance(message, dict | Mapping):
        raise NpeError(NOT_CONTEXT)
    return Turn(position, text_of(message), speaker_of(message))


def is_message(fields: Mapping[str, Any]) -> bool:
    return "role" in fields or ("from" in fields and "value" in fields)


def speaker_of(message: Message) -> str | None:
    """Its role, or its `name` where several people share a role."""
    role = _role_of(message)
    name = message.get("name") if role == "user" else None
    return name if name and isinstance(name, str) else role


def party_of(speaker: str | None) -> str | None:
    """One name for a speaker, however it is spelled."""
    return speaker and PARTIES.get(speaker.lower(), speaker.lower())


def other_party(turns: Sequence[Turn]) -> str | None:
    """Who answers the last turn: the latest of the other speakers, or else a new one."""
    if not turns or not (last := party_of(turns[-1].speaker)):
        return None
    parties = (party_of(turn.speaker) for turn in reversed(turns))
    return next((party for party in parties if party and party != last), f"not {last}")


def text_of(message: Message) -> str:
    """What it says, with a blank line between its parts."""
    return PART_BREAK.join([text for _, text in _parts(message)])


def edits_by_part(message: Message, edits: Sequence[Edit]) -> Iterator[tuple[Path, list[Edit]]]:
    """Edits to `text_of(message)`, as edits to the strings that it was joined from."""
    start, done = 0, 0
    for path, text in _parts(message):
        end, own = start + len(text), []
        while done < len(edits) and (edit := edits[done]).start <= end:
            own.append(Edit(edit.start - start, edit.end - start, edit.text))
            done += 1
        if own:
            yield path, own
        start = end + len(PART_BREAK)


def _role_of(message: Message) -> str | None:
    for key in ROLE_KEYS:
        if isinstance(role := message.get(key), str | int) and (name := str(role).strip()):
            return name
    return None


def _parts(message: Message) -> list[tuple[Path, str]]:
    # A `speaker` called SYSTEM is, in dialogue corpora, the assistant.
    if str(message.get("role") or message.get("from")).lower() in SILENT_ROLES:
        return []
    if not (keys := [key for key in CONTENT_KEYS if key in message]):
        is_event = "type" in message and "role" not in message
        if not (is_event or "tool_calls" in message or "function_call" in message):
            raise NpeError(f'a message needs "content", but has the keys {list(message)}')
        return []
    # From Parquet, a message has the keys of all the others, with None for each.
    key = next((key for key in keys if message[key] is not None), keys[0])
    if isinstance(content := _listed(message[key]), str):
        return [((key,), content)]
    if not isinstance(content, list | tuple | None):
        raise NpeError(f"a message's {key} must be a string, a list of parts or null")
    parts: list[tuple[Path, str]] = []
    for index, part in enumerate(content or ()):
        if isinstance(part, str):
            parts.append(((key, index), part))
        elif _is_text_part(part):
            parts.append(((key, index, "text"), part["text"]))
    return parts


def _listed(value: Any) -> Any:
    """Parquet and pandas hand a list over as an array."""
    return value.tolist() if hasattr(value, "tolist") else value


def _is_text_part(part: object) -> bool:
    """Images, sound and the results of tools are passed over."""
    if not isinstance(part, Mapping):
        return False
    return (part.get("type") or "text") in TEXT_PARTS and isinstance(part.get("text"), str)
