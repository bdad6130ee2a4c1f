"""What a corrected row says: whether it is a site, and how the site resolves."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from eval.corpora.concordance.places import Row
from eval.gold import EXOPHORIC_CLASSES, KIND_OF_CATEGORY, UNCLASSED, GoldSite, Span, check_kind
from eval.rewrites import NEGATION
from eval.words import WORD, category_of, head_of, same_word
from npe.formats.concordance import COLUMNS, READ_WITH
from npe.formats.document import Document
from npe.formats.header import fold

VERDICT = "verdict"
VERDICTS = {
    "right": ("", "right", "correct", "ok", "yes", "y", "true", "1"),
    "wrong": ("wrong", "incorrect", "no", "n", "false", "0"),
    "unsure": ("unsure", "?"),
}
OWN_COLUMNS = frozenset(map(fold, (*COLUMNS, READ_WITH, "speaker", "unit", "sheet")))
BEFORE_A_NOUN = {"mine": "my", "yours": "your", "hers": "her", "ours": "our", "theirs": "their"}
BEFORE_A_NOUN |= {"none": "no", "others": "other"}


def verdict_column(rows: Sequence[Row], fields: Collection[str]) -> str | None:
    """Marks must not be overlooked for standing in a column of another name."""
    names = dict.fromkeys(name for row in rows for name, cell in row.items() if cell)
    known = {*OWN_COLUMNS, *fields}
    added = [name for name in names if re.sub("^(input )+", "", name) not in known]
    if VERDICT in added or not added:
        return VERDICT if added else None
    for name in added:
        if any(row.get(name, "").lower() in ("wrong", "unsure") for row in rows):
            return name
    if any(VERDICT in row for row in rows) and VERDICT not in fields:
        return VERDICT
    raise ValueError(
        f"cannot tell what the column {added[0]!r} means; "
        f"mark rows wrong or unsure in a column named {VERDICT}"
    )


def verdict_of(cell: str) -> str:
    for verdict, spellings in VERDICTS.items():
        if cell.lower() in spellings:
            return verdict
    raise ValueError(f"unknown verdict {cell!r}; write wrong, unsure, right or nothing")


def site_of(row: Row, document: Document, span: Span, verdict: str) -> GoldSite:
    """A row that was added may leave the kind and category to be guessed."""
    licensor = document.text[slice(*span)]
    category = row.get("category", "").lower().replace(" ", "_")
    if category and category not in KIND_OF_CATEGORY:
        raise ValueError(f"unknown category {category!r}; use {', '.join(KIND_OF_CATEGORY)}")
    kind = check_kind(row.get("kind", "").lower() or KIND_OF_CATEGORY.get(category, "noun"))
    category = category or category_of(licensor, kind) or "adjective"
    site = GoldSite(kind, *span, category, unsure=verdict == "unsure")
    return _resolved(site, row, document) if verdict == "right" else site


def _resolved(site: GoldSite, row: Row, document: Document) -> GoldSite:
    fill, exophoric = row.get("fill", ""), row.get("exophoric", "").lower()
    if exophoric and exophoric not in EXOPHORIC_CLASSES:
        raise ValueError(f"unknown class {exophoric!r}; use {', '.join(EXOPHORIC_CLASSES)}")
    if exophoric and row["antecedent"]:
        raise ValueError("it has an antecedent and is exophoric too; empty one of the two cells")
    if not (phrase := row["antecedent"]):
        return replace(site, exophoric=exophoric or UNCLASSED, accept=())
    head = phrase[slice(*head_of(phrase, (0, len(phrase)), site.kind))]
    texts = [document.text, *(turn.text for turn in document.request.turns)]
    if not any(_has_word(text, head, site.kind) for text in texts):
        raise ValueError(f"the antecedent {head!r} is not in the text")
    # Where only one of the two was corrected, the edit that was made is wrong either way.
    agrees = _has_word(fill, head, site.kind)
    accept = _replacements(site, fill, document.text) if agrees else ()
    optional = bool(row.get("held back"))
    # Without a parse, any word of "a good question" or "so tired" may be its head.
    is_predicate = site.category == "be" or fill.startswith(("be ", "been "))
    heads = tuple(WORD.findall(phrase)) if is_predicate else (head,)
    return replace(site, head_words=heads, fill=fill or None, accept=accept, optional=optional)


def _has_word(text: str, word: str, kind: str) -> bool:
    if word in text:
        return True
    return any(same_word(word, other, kind) for other in set(WORD.findall(text)))


def _replacements(site: GoldSite, fill: str, text: str) -> tuple[str, ...]:
    """What may take the licensor's place. Round brackets mark words that may be left out."""
    licensor, fill = text[site.start : site.end], re.sub("[()]", "", fill)
    if licensor.lower() in ("one", "ones"):
        return (f"(a) {fill}",) if site.kind == "one" else (f"one {fill}", f"a {fill}")
    if site.kind == "verb":
        return (f"{licensor}{' not' if NEGATION.match(text, site.end) else ''} {fill}",)
    return (f"{BEFORE_A_NOUN.get(licensor.lower(), licensor)} {fill}",)
