"""Telling a wrapped line from a new paragraph, turn, heading or list item."""

import re

from npe.english import lexicon, words
from npe.text.normalise.offsets import Rewritten

LINE_BREAK = re.compile(r"\n\s*")
SPACES = re.compile(r"  +")
DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4},? "
TIME = r"\d\d?:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm])?"
TIMESTAMP = rf"(?:[\[(]?(?:{DATE})?{TIME}[\])]?(?: -)? +)?"
NAME = r"[A-ZÀ-ÖØ-Þ][\w.'-]{0,20}(?: [A-Z\d][\w.'-]{0,20}){0,2}(?: \([^()\n]{1,30}\))?"
MARKER = r"(?:#{1,6}|[-+•]|\d{1,3}[.)]|[QA]\.) +"
SPEAKER = rf"{TIMESTAMP}(?:(?P<name>{NAME}|[a-z]\w{{0,20}}):|<\w{{1,20}}>)(?: +|(?=\n))"
OPENER = re.compile(rf"{MARKER}|{SPEAKER}")
OPENER_OF_BLOCK = re.compile(rf"(?m)^ ?(?:{MARKER})?(?:{SPEAKER})?(?<=[^\n])")
OPENER_OF_LINE = re.compile(rf"(?m)^ *+(?:{MARKER}|{SPEAKER})")
# Stands for a line break after a hyphen, until the word's two halves have been looked up.
JOINT = "\N{SOFT HYPHEN}"
BROKEN_WORD = re.compile(rf"-{JOINT}(?=([a-z]*+))")
LAST_WORD = re.compile(r"[A-Za-z]*$")
TURN_CHARACTERS = 600
# Wrapping fills a line to at least the first width and at most the second.
WRAP_WIDTHS = range(55, 130)


def unwrap(copy: Rewritten) -> None:
    """Join wrapped lines, and drop the list markers and speaker labels that open the others."""
    copy.substitute(LINE_BREAK, _separator)
    if JOINT in copy.text:
        copy.substitute(BROKEN_WORD, _hyphen_if_needed)
    copy.substitute(SPACES, " ")
    copy.substitute(OPENER_OF_BLOCK, lambda opener: opener[0] if _names_a_thing(opener) else "")


def _separator(gap: re.Match[str]) -> str:
    if _ends_block(gap):
        return "\n"
    before = gap.string[max(0, gap.start() - 2) : gap.start()]
    if not (before.endswith("-") and before[0].isalnum()):
        return " "
    # In "two- and three-year terms" the hyphen ends a word.
    return " " if gap.string.startswith(("and ", "or ", "to "), gap.end()) else JOINT


def _hyphen_if_needed(joint: re.Match[str]) -> str:
    """Typesetters break "pump-kin", and editors wrap at the hyphen of "well-known"."""
    before = LAST_WORD.findall(joint.string, max(0, joint.start() - 20), joint.start())[0]
    return "" if joint[1] and lexicon.likely_tags(before.lower() + joint[1]) else "-"


def _ends_block(gap: re.Match[str]) -> bool:
    text = gap.string
    if gap[0].count("\n") > 1:
        return True
    line = text[max(0, gap.start() - WRAP_WIDTHS.stop) : gap.start()].rpartition("\n")[2]
    upcoming = text[gap.end() : gap.end() + 40].split()
    if not line.strip() or not upcoming or line.startswith("#"):
        return True
    last = line.split()[-1]
    is_full = len(line) + len(upcoming[0]) in WRAP_WIDTHS
    if opener := OPENER.match(text, gap.end()):
        # A wrap can also put "1999. " or "following: " at the start of a line.
        is_label = upcoming[0][0].isupper() and upcoming[0].endswith(":")
        if not is_full or last[-1] in '.?!:"' or (is_label and upcoming[0].isupper()):
            return True
        return _follows_its_like(opener)
    indents_next = len(gap[0]) > 1 and not line.startswith(" ")
    if indents_next and last[-1] in '.?!"' and not OPENER.match(line):
        return True
    if is_full or last.endswith(",") or last.lower() in words.NEVER_FINAL:
        return False
    if line.isupper():
        return not upcoming[0].isupper() or last[-1] in ".?!"
    return not upcoming[0][0].islower() or _is_chat(text, gap.start())


def _follows_its_like(opener: re.Match[str]) -> bool:
    """Whether an earlier line of the paragraph opens with the same sort of label or marker."""

    def sort_of(opener: re.Match[str]) -> tuple[bool, bool]:
        return bool(opener["name"]), opener[0].islower()

    text, position = opener.string, opener.start()
    start = max(0, position - TURN_CHARACTERS)
    start = max(start, text.rfind("\n\n", start, position))
    return sort_of(opener) in map(sort_of, OPENER_OF_LINE.finditer(text, start, position))


def _is_chat(text: str, position: int) -> bool:
    """Short lines without capitals or full stops are messages, not one narrow paragraph."""
    nearby = text[max(0, position - 100) : position + 100]
    return nearby.islower() and ".\n" not in nearby and not nearby.endswith(".")


def _names_a_thing(opener: re.Match[str]) -> bool:
    """In "Tickets: two" the label is a possible antecedent, and in "Waiter: Two?" a speaker."""
    name = opener["name"]
    if not name or name.isupper() or " " in name:
        return False
    return name.endswith("s") and lexicon.likely_tags(name.lower()).startswith("NNS")
