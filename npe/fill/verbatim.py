"""Stretches of text that must never be rewritten: code, addresses and placeholders."""

import re
from bisect import bisect_left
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
    """The sites, which are in text order, less any edit whose licensor lies in such a stretch."""
    if not any(site.edit for site in sites):
        return list(sites)
    sites, starts = list(sites), [site.start for site in sites]
    for stretch in VERBATIM.finditer(text):
        for i in range(bisect_left(starts, stretch.start()), bisect_left(starts, stretch.end())):
            sites[i] = replace(sites[i], edit=None)
    return sites
