"""One spelling for each kind of quote, dash, space, line end and accent."""

import re
import unicodedata

from npe.normalise.offsets import Rewritten

PLAIN = {
    **dict.fromkeys("‘’‚‛ʼ´′", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―", " -- "),
    **dict.fromkeys("\r\v\x85\u2028", "\n"),
    **dict.fromkeys("\f\u2029", "\n\n"),
    "…": "...",
    "\u200b": " ",
}
WINDOWS_LINE_END = re.compile(r"\r(?=\n)")
DECOMPOSED = re.compile(r"[A-Za-z][\u0300-\u036f]{1,4}")
UNUSUAL = re.compile(r"[^ -~\n]")
EMOJI = "\N{BLACK SMILING FACE}"


def simplify(copy: Rewritten) -> None:
    copy.substitute(WINDOWS_LINE_END, "")
    if not copy.text.isascii():
        copy.substitute(DECOMPOSED, lambda match: unicodedata.normalize("NFC", match[0]))
    copy.substitute(UNUSUAL, lambda match: _plain(match[0]))


def _plain(character: str) -> str:
    if character in PLAIN:
        return PLAIN[character]
    category = unicodedata.category(character)
    if category == "Cf" or character in "\ufe0e\ufe0f\u20e3":
        return ""
    if category in ("Zs", "Cc", "Cs"):
        return " "
    # Unassigned code points are mostly emoji newer than Python's tables.
    is_pictograph = category in ("So", "Sk", "Cn") and character >= "\u2190"
    return EMOJI if is_pictograph else character
