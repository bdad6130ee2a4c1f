"""`--context-lines`: in a file with an utterance a row, the earlier rows are each one's context."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from npe.formats.document import Part, Record, Skipped
from npe.text.turns import speaker_of

# A blank line, or an empty row of a table.
BLANK_ROW = re.compile(r"[ \t,;|]*(?:\r\n?|\n)")
# Where one of these fields changes, a new conversation starts.
CONVERSATION_FIELDS = frozenset(
    name + ending
    for name in ("conversation", "conv", "dialogue", "dialog", "chat", "session", "thread")
    for ending in ("", "id")
)


def with_context(parts: Iterable[Part], count: int) -> Iterator[Part]:
    """No context reaches across a blank line or an empty text. A record's own context stands."""
    earlier: deque[dict[str, str | None]] = deque(maxlen=count)
    conversation = None
    for part in parts:
        if isinstance(part, Record) and part.document.request.context is None:
            document, request = part.document, part.document.request
            fields = {_fold(name): value for name, value in document.meta.items()}
            before, conversation = conversation, _conversation_of(fields)
            if conversation != before:
                earlier.clear()
            speaker = request.speaker or speaker_of(fields)
            request = replace(request, context=tuple(earlier), speaker=speaker)
            part = replace(part, document=replace(document, request=request))
            if request.text.strip() or speaker:
                earlier.append({"speaker": speaker, "text": request.text})
            else:
                earlier.clear()
        elif type(part) is Skipped and BLANK_ROW.fullmatch(part.raw):
            earlier.clear()
        yield part


def _conversation_of(fields: dict[str, object]) -> dict[str, object]:
    return {name: fields[name] for name in fields.keys() & CONVERSATION_FIELDS}


def _fold(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
