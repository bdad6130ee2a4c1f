"""Removal of what is not prose: links, emphasis, footnote marks, emoji and runs of symbols."""

import re

from npe.text.normalise.characters import EMOJI, UNDECODED
from npe.text.normalise.offsets import Rewritten

ADDRESS = "URL"
"""The word that the parser sees for a web address."""
INLINE_TAGS = "a|b|i|u|em|strong|span|mark|code|sup|sub|font"
BLOCK_TAGS = "p|br|div|li|ul|ol|tr|td|th|h[1-6]|blockquote"
FILE_ENDINGS = "com|org|net|edu|gov|co|uk|io|txt|pdf|docx?|xlsx?|html?|jpe?g|png|csv|py|js|exe"

# Each step runs only if the text holds one of its marks, and every repetition is bounded or
# possessive, so time stays linear.
STEPS = [
    (marks, re.compile(pattern), replacement)
    for marks, pattern, replacement in [
        (["]("], r"!?\[(?=[^\[\]]{1,200}\]\()|\]\([^()\s]{0,500}\)", ""),
        (["://", "www."], r"(?:https?://|www\.)[^\s<>\"]{0,2000}[\w/]", ADDRESS),
        (["["], r"\[\^?\d{1,3}(?:[,-] ?\d{1,3}){0,9}\]", ""),
        (["<"], rf"</?(?:{INLINE_TAGS})(?: [^<>]{{0,300}})?>", ""),
        (["<"], rf"</?(?:{BLOCK_TAGS})(?: [^<>]{{0,300}})?/?>", "\n\n"),
        ([">"], r"(?m)^(?: ?>)++ ?", ""),
        (["---", "==="], r"(?m)^ *+[-=]{3,}+ *+$", ""),
        (["`", UNDECODED], rf"[`{UNDECODED}](?<=[A-Za-z].)(?=(?:s|t|d|m|ll|re|ve)\b)", "'"),
        (["* "], r"(?m)^ {0,8}\*(?= )", "-"),
        (["*", "_", "`", "~~"], r"(?<!\d )(?<!\d)\*++|\*++(?! ?\d)|`++|~~++|\b_++|(?<!_)_++\b", ""),
        ([":", ";", "<3"], r" (?:[:;]-?[()DPp]{1,4}|<3)(?![\w(])", EMOJI),
        # An emoji often stands for the full stop.
        ([EMOJI], rf"(?<=\w) ?{EMOJI}[ {EMOJI}]*+(?=\n|$|[A-Z])", ". "),
        ([EMOJI], rf"(?<=\w) ?{EMOJI}[ {EMOJI}]*+(?=[.,;:?!])", ""),
        ([EMOJI], rf"{EMOJI}++", " "),
    ]
]
ANY_MARK = re.compile("|".join(re.escape(mark) for marks, _, _ in STEPS for mark in marks))
# spaCy's tokenizer takes quadratic time on a long run of symbols.
SYMBOL_RUN = re.compile(r"[^\w\s]{5,}")
OVERLONG_WORD = re.compile(r"(?<!\S)\S{120,}")
MISSING_SPACE = re.compile(rf"[.,;!?](?<=[a-z]{{3}}.)(?=[A-Za-z])(?!(?:{FILE_ENDINGS})\b)")


def strip(copy: Rewritten) -> None:
    for marks, pattern, replacement in STEPS if ANY_MARK.search(copy.text) else ():
        if any(mark in copy.text for mark in marks):
            copy.substitute(pattern, replacement)
    copy.substitute(SYMBOL_RUN, lambda run: run[0][:3] + run[0][-1])
    copy.substitute(MISSING_SPACE, lambda mark: mark[0] + " ")
    copy.substitute(OVERLONG_WORD, ADDRESS)
