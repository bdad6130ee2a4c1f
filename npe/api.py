"""The library's functions. Their keyword arguments are the fields of `npe.options.Options`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Unpack

from npe.errors import NpeError
from npe.integrations.notebook import Sites
from npe.options import Keywords, Options
from npe.request import Request
from npe.site import Site, apply_edits

Text = str | Mapping[str, Any]
"""A text, or a mapping with "text" and perhaps "context" and "salience", like a line of JSONL."""


def find(
    text: str,
    *,
    context: str | Sequence[str] | None = None,
    salience: Mapping[str, float] | None = None,
    **options: Unpack[Keywords],
) -> list[Site]:
    """The ellipses of a text. `context` holds earlier turns, which may supply antecedents."""
    request = Request(text, context, salience)
    return Sites(next(_find_all([request], Options(**options))), request)


def find_all(texts: Iterable[Text], **options: Unpack[Keywords]) -> Iterator[list[Site]]:
    """The ellipses of each text, lazily and in order. Much faster than `find` in a loop."""
    if isinstance(texts, str | Mapping):
        raise NpeError("find_all takes several texts; use find for one")
    return _find_all(map(_request_of, texts), Options(**options))


def resolve(
    text: str,
    *,
    context: str | Sequence[str] | None = None,
    salience: Mapping[str, float] | None = None,
    **options: Unpack[Keywords],
) -> str:
    """The text with its gaps filled where that is safe, and nothing else changed."""
    return apply_edits(text, find(text, context=context, salience=salience, **options))


def _request_of(text: Text) -> Request:
    if not isinstance(text, Mapping):
        return Request(text)
    if "text" not in text:
        raise NpeError('a record needs the key "text"')
    return Request(text["text"], text.get("context"), text.get("salience"))


def _find_all(requests: Iterable[Request], options: Options) -> Iterator[list[Site]]:
    from npe import run  # keeps `import npe` quick
    from npe.pipeline import pipeline_for

    return run.find_all(pipeline_for(options), requests)
