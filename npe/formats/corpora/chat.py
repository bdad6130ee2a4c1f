"""CHAT, the format of CHILDES and TalkBank: the main tiers, without codes or retraced words."""

import re
from collections.abc import Iterator, Sequence

from npe.errors import NpeError
from npe.formats.corpora.extract import PARAGRAPH, Extract
from npe.formats.document import Part, Skipped
from npe.formats.options import ReadOptions
from npe.text.code import line_at

# An indented line continues the one before it.
MAIN_TIER = re.compile(r"(?<![^\r\n])\*([^\s:]+):((?:[^\r\n]++|[\r\n]++[ \t])*+)")
STRAY_LINE = re.compile(r"(?<![^\r\n])(?:[^\s@%*\ufeff]|\*(?![^\s:]+:)|[ \t]++\*\w+:)")
TIME_MARK = re.compile(r"\x15[^\x15]*?(\d+_\d+)\x15")
# The words of a replacement, as in "goed [: went]", are the ones that are read.
SPELLING = re.compile(r"\[(?!: )[^\[\]]*\]|([\w'’]++(?=[.?!](?!\S))|[^\s<>\[\]\x15,“”]+|,)")
MAX_SKIPPED = 50
# A form marker (doggie@c), a stutter, or a mark of prosody or of sounds left out.
NOT_SPELLING = re.compile(r"@.*|↫.*?↫|[^\w\u0300-\u036f'’+-]|[ˈˌʰ]")
# Only retracings and replacements change the words.
CODE = re.compile(r"(\[(?:/[/?-]*|: [^\[\]<>]+)\])|\[[^\[\]]*\]|[\[\]]")
GROUP = re.compile(r"(<(?:[^<>]++|<[^<>]*+>)*+>)|[<>]")
COMPOUND = str.maketrans("_+", "  ")
TERMINATOR = re.compile(r"\+[^\w\s]*[.?!]")
PUNCTUATION = {"‡": ",", "„": ",", "+...": "...", "+..?": "...?", "+/.": "...", "+//.": "..."}
UNINTELLIGIBLE = re.compile(r"\b(?:xxx|yyy|www)\b")
# It counts as no word, but without it "I want two xxx" would end in a gap.
UNHEARD = "×××"


def read(source: str, file: str, saved: str, options: ReadOptions) -> Iterator[Part]:
    tiers = list(MAIN_TIER.finditer(file))
    if not tiers and file.strip() and "@Begin" not in file:
        raise NpeError("not CHAT: no line opens with a speaker's code, such as *CHI:")
    if stray := STRAY_LINE.search(file):
        cause = "passed over, with any like it: a line of CHAT opens with @, *NAME:, % or a tab"
        yield Skipped("", f"{source}:{line_at(file, stray.start())}: {cause}")
    extract = Extract(file)
    for tier, words in zip(tiers, _spoken([tier[2] for tier in tiers]), strict=True):
        time = TIME_MARK.search(tier[2])
        extract.label(tier[1], time and time[1])
        extract.separate(PARAGRAPH)
        for word, start, end in _located(words, tier):
            extract.add_token(word, start, end)
    yield extract.record(source, saved)


def _spoken(tiers: Sequence[str]) -> Iterator[list[str]]:
    """The other tiers are withheld, since pylangacq drops words whose %mor is out of step."""
    from pylangacq import CHAT

    lines = "".join(f"*X:\t{_simplified(tier)}\n" for tier in tiers)
    for utterance in CHAT.from_strs([lines], parallel=False, strict=False).utterances():
        yield [token.word for token in utterance.tokens or ()]


def _simplified(tier: str) -> str:
    """pylangacq crashes on a bracket that has no partner."""
    words = GROUP.sub(r" \1 ", CODE.sub(r" \1 ", tier)).split()
    return UNINTELLIGIBLE.sub(UNHEARD, " ".join(words)) or "0"


def _located(words: Sequence[str], tier: re.Match[str]) -> list[tuple[str, int, int]]:
    """Each word with its place. They are matched from the end, as a retracing comes first."""
    spellings = [found for found in SPELLING.finditer(tier.string, *tier.span(2)) if found[1]]
    located, limit, position = [], len(spellings), tier.end()
    for word in reversed(words):
        plain, end = _plain(word), position
        for index in reversed(range(max(0, limit - MAX_SKIPPED), limit)):
            if spellings[index][1] == word or _plain(spellings[index][1]) == plain:
                limit, (position, end) = index, spellings[index].span()
                break
        if plain:
            located.append((plain, position, end))
    return located[::-1]


def _plain(word: str) -> str:
    if word == UNHEARD or UNINTELLIGIBLE.match(word):
        return UNHEARD
    if word.isalpha() or word in ".?!,;":
        return word
    if word in PUNCTUATION:
        return PUNCTUATION[word]
    if TERMINATOR.fullmatch(word):
        return word[-1]
    return NOT_SPELLING.sub("", word).translate(COMPOUND).strip()
