"""Telling the apostrophes that belong to a word from single quotation marks."""

import re

from npe.text.normalise.offsets import Rewritten

# As in tokenised text: "Ana 's", "ca n't".
DETACHED_CLITIC = re.compile(r"(?i) (?=(?:n't|'(?:s|re|ve|ll|d|m))(?![\w'-]))(?<=[\w.] )")
CLIPPED_WORDS = "em|cause|cos|til|till|tis|twas|bout|round|n|im|er|ere|scuse|kay"
OPENING = rf"'(?<![\w.,!?']')(?!(?i:{CLIPPED_WORDS})\b)(?=[A-Za-z])"
# It runs to the last mark that could close it, so "'the boys' room'" keeps its possessive.
QUOTATION = re.compile(rf"{OPENING}((?:(?!{OPENING})[^\n]){{1,600}})(?<! )'(?!\w)")
SURE_CLOSING = re.compile(r"'(?!\w)(?:(?<![sn ]')|(?! [a-z]))")
AFTER_PRONOUN = re.compile(r"(?i)'(?!\w)(?:(?<=\byours')|(?<=\b(?:ours|hers)')|(?<=\btheirs'))")


def settle(copy: Rewritten) -> None:
    """Join clitics to their hosts, and make quotation marks double, unlike a possessive's."""
    if "'" in copy.text:
        copy.substitute(DETACHED_CLITIC, "")
        copy.substitute(QUOTATION, _doubled)
        copy.substitute(AFTER_PRONOUN, '"')


def _doubled(quotation: re.Match[str]) -> str:
    inside = quotation[0][1:]
    closing = SURE_CLOSING.search(inside)
    end = closing.start() if closing else len(inside) - 1
    return f'"{inside[:end]}"{inside[end + 1 :]}'
