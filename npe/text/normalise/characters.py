"""One spelling for each kind of quote, dash, space, line end, letter and accent."""

import html
import re
import unicodedata
from functools import lru_cache

from npe.text.normalise.offsets import Rewritten

PLAIN = {
    **dict.fromkeys("‘’‚‛ʼ´′", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―", " -- "),
    **dict.fromkeys("\r\v\x85\u2028", "\n"),
    **dict.fromkeys("\f\u2029", "\n\n"),
    **dict.fromkeys("™®\ufe0e\ufe0f\u20e3", ""),
    "…": "...",
    "\u200b": " ",
}
# Other forms of plain letters: ℃, ㎡, ﬁ, ｔｗｏ and 𝐭𝐰𝐨.
RESPELLED = re.compile("[℃℉\u3380-\u33df\ufb00-\ufb06\uff01-\uff5e\U0001d400-\U0001d7ff]")
# A terminal's colours, cursor moves and links.
ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\a\x1b\n]*+(?:\a|\x1b\\)|\(B)")
ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#[xX][\da-fA-F]{2,5});")
# UTF-8 punctuation that was once read as Windows-1252: Anaâ€™s.
MISREAD = re.compile("â€[˜™œ\x9d“”¦]?")
MEANT = {"â€˜": "‘", "â€™": "’", "â€“": "–", "â€”": "—", "â€¦": "…"}
STARS = re.compile(r"[★☆⭐](?:(?<=\d.)|(?<=\d .))")
WINDOWS_LINE_END = re.compile(r"\r(?=\n)")
PRINTED_SOFT_HYPHEN = re.compile(r"\xad(?=[\r\n])")
DECOMPOSED = re.compile(r"[A-Za-z][\u0300-\u036f]{1,4}")
UNUSUAL = re.compile(r"[^ -~\n]")
EMOJI = "\N{BLACK SMILING FACE}"
UNDECODED = "\N{REPLACEMENT CHARACTER}"


def simplify(copy: Rewritten) -> None:
    if "\x1b" in copy.text:
        copy.substitute(ESCAPE_CODE, "")
    if "&" in copy.text:
        copy.substitute(ENTITY, lambda entity: html.unescape(entity[0]))
    if "\r" in copy.text:
        copy.substitute(WINDOWS_LINE_END, "")
    if not copy.text.isascii():
        if "â€" in copy.text:
            copy.substitute(MISREAD, lambda marks: MEANT.get(marks[0], '"'))
        copy.substitute(PRINTED_SOFT_HYPHEN, "-")
        copy.substitute(STARS, " stars ")
        copy.substitute(DECOMPOSED, lambda match: unicodedata.normalize("NFC", match[0]))
    copy.substitute(UNUSUAL, lambda match: _plain(match[0]))


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if character in PLAIN:
        return PLAIN[character]
    if RESPELLED.match(character):
        return unicodedata.normalize("NFKC", character)
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    if category in ("Zs", "Cc", "Cs"):
        return " "
    # Unassigned code points are mostly emoji newer than Python's tables.
    is_pictograph = category in ("So", "Sk", "Cn") and character >= "\u2190"
    return EMOJI if is_pictograph and character != UNDECODED else character
