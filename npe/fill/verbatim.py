"""Stretches of text that must never be rewritten: code, addresses and placeholders."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from npe.site import Site

VERBATIM = re.compile(
    r"""
    ^[ ]{0,3}(?P<fence>```|~~~)(?s:.*?)(?:^[ ]{0,3}(?P=fence)|\Z)
    | ``[^`]{1,500}`` | `[^`]{1,500}`
    | <(?P<tag>code|pre|script|style)\b(?s:.*?)(?:</(?P=tag)>|\Z)
    | <[^<>\s][^<>]{0,500}>
    | \{[^{}]{1,500}\} | %\([^()]{1,100}\) | \[\[[^\[\]]{1,200}\]\]
    | (?<!\S)(?=\S{0,200}?\w(?:[/\\@=]|://|_\w))\S{1,2000} | (?<!\S)[#@$]\w+
    """,
    re.MULTILINE | re.VERBOSE,
)


def withhold_edits(text: str, sites: Sequence[Site]) -> list[Site]:
    """The sites, less any edit whose licensor lies in a verbatim stretch."""
    if not any(site.edit for site in sites):
        return list(sites)
    edges = [edge for match in VERBATIM.finditer(text) for edge in match.span()]
    return [replace(s, edit=None) if bisect_right(edges, s.start) % 2 else s for s in sites]
