"""The notation of the curated set: `She baked ten {pies} and sold [six:cardinal].`

`[word:category]` is a licensor and `{word}` an antecedent head. After the category may come an
exophoric class, a number that pairs the site with `{word:number}`, `?` for unsure, and last
`=the fill`. ` // ` is a turn break, and a backslash makes the next bracket plain text.
"""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from eval.files import located, read_lines
from eval.gold import EXOPHORIC_CLASSES, KIND_OF_CATEGORY, GoldDocument, GoldSite, Span, kinds_among

MARKUP = re.compile(
    r"\\(?P<escaped>[][{}\\])"
    r"|\[(?P<licensor>[^][{}:]+):(?P<label>[^][{}]+)\]"
    r"|\{(?P<head>[^][{}:]+)(?::(?P<link>\d+))?\}"
    r"|(?P<stray>[][{}])"
)
KINDS_HEADER = "# kinds:"


def read(path: Path) -> list[GoldDocument]:
    """One example a line. `#` starts a comment; `# kinds: one, verb` says what is labelled."""
    documents = []
    kinds = None
    for number, line in read_lines(path):
        line = line.strip()
        if line.startswith(KINDS_HEADER):
            kinds = tuple(line.removeprefix(KINDS_HEADER).replace(",", " ").split())
        elif line and not line.startswith("#"):
            with located(f"{path}:{number}"):
                documents.append(parse(line, f"{path.stem}:{number}", path.stem, kinds))
    if kinds:
        return documents
    kinds = kinds_among(site for document in documents for site in document.sites)
    return [replace(document, kinds=kinds) for document in documents]


def parse(
    line: str, id: str = "", source: str = "", kinds: tuple[str, ...] | None = None
) -> GoldDocument:
    """One example. Without `kinds`, it is labelled for the kinds that it shows, or for nouns."""
    line = line.replace(" // ", "\n\n")
    text, position = "", 0
    licensors: list[tuple[Span, str]] = []
    heads: defaultdict[str, list[Span]] = defaultdict(list)
    for mark in MARKUP.finditer(line):
        if mark["stray"]:
            raise ValueError(f"stray {mark[0]!r}; write [word:category], {{word}} or \\{mark[0]}")
        text += line[position : mark.start()]
        word = mark["licensor"] or mark["head"] or mark["escaped"]
        span = (len(text), len(text) + len(word))
        text, position = text + word, mark.end()
        if mark["licensor"]:
            licensors.append((span, mark["label"]))
        elif mark["head"]:
            heads[mark["link"] or ""].append(span)
    sites = tuple(_site(span, label, heads) for span, label in licensors)
    if {span for spans in heads.values() for span in spans}.difference(
        *(site.antecedents for site in sites)
    ):
        raise ValueError("an {antecedent} belongs to no site")
    if kinds and (undeclared := {site.kind for site in sites}.difference(kinds)):
        raise ValueError(f"the '{KINDS_HEADER}' line lacks {', '.join(sorted(undeclared))}")
    return GoldDocument(id, source, text + line[position:], sites, kinds or kinds_among(sites))


def _site(span: Span, label: str, heads: dict[str, list[Span]]) -> GoldSite:
    label, _, fill = label.partition("=")
    category, *details = label.replace("?", " ").split() or [""]
    if category not in KIND_OF_CATEGORY:
        raise ValueError(f"unknown category {category!r}; use {', '.join(KIND_OF_CATEGORY)}")
    detail = " ".join(details)
    exophoric = detail if detail in EXOPHORIC_CLASSES else None
    antecedents = tuple(heads.get(detail, ()))
    if not antecedents and not exophoric:
        raise ValueError(
            f"the site {label!r} needs an {{antecedent}} or one of {', '.join(EXOPHORIC_CLASSES)}"
        )
    kind = KIND_OF_CATEGORY[category]
    return GoldSite(kind, *span, category, antecedents, exophoric, fill or None, "?" in label)
