"""Sites in a Doc's `user_data`, where they follow the text when the Doc is split or joined.

spaCy shifts the offset in a token's key, so each site is kept under one, as primitives. But
`Span.as_doc` copies the keys of the whole Doc, and after `Doc.from_docs` a stray one may point at
other words. So a site also keeps the words around it, and counts only where they still stand.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any
from zlib import crc32

from spacy.tokens import Doc

from npe.site import Site

PREFIX = "npe.site."
LIST_OF_SITES = "npe.sites"
"""Where version 0.1.0 kept them."""
NEARBY_CHARACTERS = 30
CUT_OFF = "The words to replace lie partly outside this Doc."


def store_sites(doc: Doc, sites: Iterable[Site]) -> None:
    """They replace any that it had."""
    text, stored = doc.text, {}
    for site in sites:
        before, after = _nearby(doc, text, site)
        value = {"site": site.to_dict(), "before": before, "after": after}
        # With one name for all, a stray key could overwrite a site when Docs are joined.
        name = f"{PREFIX}{crc32(ascii(value).encode()):08x}"
        stored["._.", name, site.start, None] = value
    for key in [key for key in doc.user_data if key == LIST_OF_SITES or _is_ours(key)]:
        del doc.user_data[key]
    user_data: dict[Any, Any] = doc.user_data
    user_data.update(stored)


def stored_sites(doc: Doc) -> list[Site]:
    """In the order of the text, with offsets into this Doc."""
    text, sites = doc.text, dict[int, Site]()
    for start, value in _entries(doc):
        fields = value["site"]
        if _stands_at(text, start, fields["text"]) and _has_neighbours(text, start, value):
            site = _moved(Site.from_dict(fields), start, text)
            # Of two copies, the one that still finds its antecedent is in its own place.
            if start not in sites or site.antecedent:
                sites[start] = site
    return [sites[start] for start in sorted(sites)]


def _entries(doc: Doc) -> Iterator[tuple[int, dict[str, Any]]]:
    user_data: dict[Any, Any] = doc.user_data
    for fields in user_data.get(LIST_OF_SITES, ()):
        yield fields["start"], {"site": fields, "before": "", "after": ""}
    yield from ((key[2], value) for key, value in user_data.items() if _is_ours(key))


def _is_ours(key: object) -> bool:
    return isinstance(key, tuple) and len(key) == 4 and str(key[1]).startswith(PREFIX)


def _nearby(doc: Doc, text: str, site: Site) -> tuple[str, str]:
    """Within the sentence only, since sentences may be joined in another order."""
    start, end = max(0, site.start - NEARBY_CHARACTERS), site.end + NEARBY_CHARACTERS
    words = doc.char_span(site.start, site.end, alignment_mode="expand")
    if words and doc.has_annotation("SENT_START"):
        start, end = max(start, words.sent.start_char), min(end, words.sent.end_char)
    return text[start : site.start], text[site.end : end]


def _stands_at(text: str, start: int, words: str) -> bool:
    return start >= 0 and text.startswith(words, start)


def _has_neighbours(text: str, start: int, value: dict[str, Any]) -> bool:
    """As far as the text goes, since a Doc may be a part of a sentence."""
    before, after, end = value["before"], value["after"], start + len(value["site"]["text"])
    return bool(
        before.endswith(text[max(0, start - len(before)) : start])
        and after.startswith(text[end : end + len(after)])
    )


def _moved(site: Site, start: int, text: str) -> Site:
    shift = start - site.start

    def shifted(span: Any) -> Any:
        return span and replace(span, start=span.start + shift, end=span.end + shift)

    antecedent, edit = shifted(site.antecedent), shifted(site.edit)
    is_here = antecedent and (
        antecedent.turn is None and _stands_at(text, antecedent.start, antecedent.text)
    )
    moved: Site = replace(shifted(site), antecedent=antecedent if is_here else None, edit=edit)
    if edit and (edit.start < 0 or edit.end > len(text)):
        return replace(moved, edit=None, held_back=CUT_OFF)
    return moved
