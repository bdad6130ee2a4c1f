"""The Hoosier Ellipsis Corpus (Cavar and others 2024): its nominal and verb phrase ellipses.

An item is a sentence with `___` at each gap, a line of dashes, the full form, and perhaps the text
before (`B:`) and after (`A:`). It marks neither licensor nor antecedent, so both are inferred.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

from eval.files import read_lines, read_text
from eval.gold import GoldDocument, GoldSite, Span, kinds_among
from eval.words import WORD, category_of, head_of, same_word, words_in

GAP = re.compile(r" *_{3,}")
DASHES = re.compile(r"^-{3,}\s*$", re.MULTILINE)
SPACE_BEFORE_PUNCTUATION = re.compile(r" +(?=[.,;:?!](?:\s|$))")
CLAUSE_BREAK = re.compile(r"[,;:?!]|\.\s|--|—")
OTHER_TYPES = ("gapping", "sluicing")
ADVERBS = {"not", "too", "also", "never", "indeed"}
INVERTERS = {"so", "neither", "nor", "as", "than"}


def is_hoosier(path: Path) -> bool:
    text = read_text(path)
    return bool(DASHES.search(text) and GAP.search(text))


def read_folder(folder: Path) -> list[GoldDocument]:
    paths = [path for path in sorted(folder.glob("*.txt")) if not path.name.startswith(OTHER_TYPES)]
    return [document for path in filter(is_hoosier, paths) for document in read(path)]


def read(path: Path) -> list[GoldDocument]:
    """The items with a site. Gapping, sluicing, stripping and question tags are left out."""
    documents = []
    for number, elided, full, before, after in _items(path):
        pieces = GAP.split(SPACE_BEFORE_PUNCTUATION.sub("", elided))
        pieces[0] = f"{before} {pieces[0]}".lstrip()
        text = f"{''.join(pieces)} {after}".rstrip()
        gaps = [len("".join(pieces[:i])) for i in range(1, len(pieces))]
        found = (_site(text, gap, f"{before} {full} {after}") for gap in gaps)
        if sites := tuple(filter(None, found)):
            id, kinds = f"{path.stem}:{number}", kinds_among(sites)
            documents.append(GoldDocument(id, path.stem, text, sites, kinds, exhaustive=False))
    return documents


def _items(path: Path) -> Iterator[tuple[int, str, str, str, str]]:
    """Line number, elided form, full form, text before and text after."""
    lines = [(n, line.strip()) for n, line in read_lines(path) if not line.startswith("#")]
    for i in range(1, len(lines) - 1):
        if DASHES.match(lines[i][1]):
            (number, elided), (_, full) = lines[i - 1], lines[i + 1]
            if GAP.search(full):  # A few pairs are swapped.
                elided, full = full, elided
            context = {line[:2]: line[2:].strip() for _, line in lines[i + 2 : i + 4]}
            yield number, elided, full, context.get("B:", ""), context.get("A:", "")


def _site(text: str, gap: int, full: str) -> GoldSite | None:
    licensor = _licensor(text, gap)
    if licensor is None:
        return None
    kind, category, span = licensor
    fill = _fill(text, gap, full)
    if not fill:
        return GoldSite(kind, *span, category)
    head = fill[slice(*head_of(fill, (0, len(fill)), kind))]
    mentions = [w.span() for w in WORD.finditer(text) if same_word(w[0], head, kind)]
    earlier = [mention for mention in mentions if mention[1] <= span[0]]
    later = [mention for mention in mentions if mention[0] >= gap]
    return GoldSite(kind, *span, category, tuple(earlier[-1:] or later[:1]), fill=fill)


def _licensor(text: str, gap: int) -> tuple[str, str, Span] | None:
    """The kind, category and place of the word that licenses a gap, if it is one of ours."""
    clause_start = max((mark.end() for mark in CLAUSE_BREAK.finditer(text, 0, gap)), default=0)
    spans = [s for s in words_in(text, (clause_start, gap)) if text[slice(*s)] not in ADVERBS]
    words = [text[slice(*span)].lower() for span in spans]
    if not words:
        return None
    # "So did the index ___" puts the subject between the auxiliary and the gap.
    inverted = [i for i in range(len(words) - 1, 0, -1) if words[i - 1] in INVERTERS]
    is_tag = text[gap : gap + 1] == "?" and category_of(words[0], "verb") and len(words) <= 3
    for i in [] if is_tag else [-1, *inverted]:
        if category := category_of(words[i], "verb"):
            return "verb", category, spans[i]
    category = category_of(words[-1], "noun")
    # "I forget which ___" is a sluice here, and "at all ___" or "9% ___" ends another phrase.
    if category == "interrogative" or spans[-1][1] != gap or words[-2:] == ["at", "all"]:
        return None
    return ("noun", category, spans[-1]) if category else None


def _fill(text: str, gap: int, full: str) -> str | None:
    """The words that the full form adds at the gap."""
    spoken, complete = WORD.findall(text), WORD.findall(full)
    position = len(WORD.findall(text, 0, gap))
    if complete[:position] == spoken[:position]:
        # Anchored, or the fill's copy of the antecedent may be aligned in its place.
        spoken, complete, position = spoken[position:], complete[position:], 0
    changes = SequenceMatcher(None, spoken, complete, autojunk=False).get_opcodes()
    for change, start, end, full_start, full_end in changes:
        if change == "insert" and start == end == position:
            return " ".join(complete[full_start:full_end])
    return None
