"""The library's functions. Their keyword arguments are the fields of `npe.options.Options`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Unpack, cast, overload

from npe.errors import NpeError
from npe.forking import delaying_forks
from npe.formats.notebook import Sites
from npe.options import Keywords, Options
from npe.records import Text, plain_items
from npe.request import Context, Request, request_of
from npe.site import Edit, Site, apply_edits, edits_of, make_edits
from npe.text.turns import Message, Path, edits_by_part, is_message, speaker_of, text_of


def load(**options: Unpack[Keywords]) -> None:
    """Load now whatever these options need, so that no later call pays for it."""
    with delaying_forks():
        from npe import run

    run.warm(Options(**options))


def find(
    text: str | Message,
    *,
    context: Context | None = None,
    salience: Mapping[str, float] | None = None,
    **options: Unpack[Keywords],
) -> list[Site]:
    """The ellipses of a text. `context` holds earlier turns, which may supply antecedents."""
    if isinstance(text, Mapping) and is_message(text):
        request = Request(text_of(text), context, salience, speaker_of(text))
    else:
        request = Request(cast(str, text), context, salience)  # which refuses any other type
    return Sites(next(_find_all([request], Options(**options))), request)


def find_all(texts: Iterable[Text], **options: Unpack[Keywords]) -> Iterator[list[Site]]:
    """The ellipses of each text, lazily and in order. Much faster than `find` in a loop."""
    if isinstance(texts, str | Mapping):
        raise NpeError("find_all takes several texts; use find for one")
    items = plain_items(texts)
    requests = (request_of(it) if isinstance(it, Mapping) else Request(it) for it in items)
    return _find_all(requests, Options(**options))


@overload
def resolve(
    text: str,
    *,
    context: Context | None = None,
    salience: Mapping[str, float] | None = None,
    **options: Unpack[Keywords],
) -> str: ...
@overload
def resolve(
    text: Message,
    *,
    context: Context | None = None,
    salience: Mapping[str, float] | None = None,
    **options: Unpack[Keywords],
) -> dict[str, Any]: ...
def resolve(
    text: str | Message,
    *,
    context: Context | None = None,
    salience: Mapping[str, float] | None = None,
    **options: Unpack[Keywords],
) -> str | dict[str, Any]:
    """The text with its gaps filled where that is safe, and nothing else changed.

    A chat message comes back as a new message.
    """
    sites = find(text, context=context, salience=salience, **options)
    if isinstance(text, str):
        return apply_edits(text, sites)
    message = dict(text)
    for path, edits in edits_by_part(text, edits_of(sites)):
        message = _edited(message, path, edits)
    return message


def _edited(value: Any, path: Path, edits: Sequence[Edit]) -> Any:
    """A copy, so that the caller's history stays as it was."""
    if not path:
        return make_edits(value, edits)
    copy: Any = dict(value) if isinstance(value, Mapping) else list(value)
    copy[path[0]] = _edited(value[path[0]], path[1:], edits)
    return copy


def _find_all(requests: Iterable[Request], options: Options) -> Iterator[list[Site]]:
    with delaying_forks():
        from npe import run  # keeps `import npe` quick
        from npe.pipeline import pipeline_for

    return run.find_all(pipeline_for(options), requests)
