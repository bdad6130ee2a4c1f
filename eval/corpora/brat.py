"""brat standoff, as `npe tag --format brat` writes it and as NoEl is published."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from eval.files import located, read_lines, read_text
from eval.gold import (
    KIND_OF_CATEGORY,
    UNCLASSED,
    GoldDocument,
    GoldSite,
    Span,
    check_kind,
    check_span,
    kinds_among,
)
from eval.words import category_of, head_of, words_in

ATTRIBUTES = ("Kind", "Category", "Exophoric")


@dataclass
class Mention:
    """A `T` line, with what the `A` and `R` lines say of it."""

    type: str
    fragments: list[Span]
    quoted: str
    attributes: dict[str, str] = field(default_factory=dict)
    links: list["Mention"] = field(default_factory=list)

    @property
    def span(self) -> Span:
        return self.fragments[0][0], self.fragments[-1][1]

    def is_in(self, text: str) -> bool:
        """Whether the offsets and the quoted words agree."""
        words = [word for span in self.fragments for word in text[slice(*span)].split()]
        return words == self.quoted.split()


def read(paths: Iterable[Path], folder: Path) -> list[GoldDocument]:
    """`.ann` files in a folder, each with its `.txt`. All are labelled for the kinds they show."""
    labelled = {path: _read_pair(path) for path in paths}
    kinds = kinds_among(site for _, sites in labelled.values() for site in sites)
    return [
        GoldDocument(
            path.relative_to(folder).with_suffix("").as_posix(), folder.resolve().name, *pair, kinds
        )
        for path, pair in labelled.items()
    ]


def _read_pair(path: Path) -> tuple[str, tuple[GoldSite, ...]]:
    text = read_text(path.with_suffix(".txt"))
    mentions = read_mentions(path)
    with located(path):
        for mention in mentions:
            check_span(mention.span, text)
            if not mention.is_in(text):
                raise ValueError(f"the text at {mention.span[0]} is not {mention.quoted!r}")
        sites = [site(text, mention) for mention in mentions if mention.type == "Licensor"]
    return text, tuple(sorted(sites, key=lambda site: site.start))


def read_mentions(path: Path) -> list[Mention]:
    """NoEl reuses some ids, so an id means its latest `T` line, if one came before."""
    mentions = []
    by_id: dict[str, Mention] = {}
    remarks = []
    for number, line in read_lines(path):
        with located(f"{path}:{number}"):
            id, *fields = line.split() or [""]
            if id.startswith("T"):
                by_id[id] = _mention(fields)
                mentions.append(by_id[id])
            elif id.startswith(("A", "R")) and len(fields) > 1:
                ids = [name.rpartition(":")[2] for name in fields[1:]]
                remarks.append((fields, [(id, by_id.get(id)) for id in ids]))
    for (name, *arguments), references in remarks:
        first, *others = (earlier or by_id.get(id) for id, earlier in references)
        if first and name in ATTRIBUTES:
            first.attributes[name] = arguments[1] if others else UNCLASSED
        elif first and name == "Resolution" and others and others[0]:
            licensor, other = (first, others[0]) if first.type == "Licensor" else (others[0], first)
            licensor.links.append(other)
    return mentions


def _mention(fields: list[str]) -> Mention:
    """brat writes a span that crosses a line break in fragments: `14 19;20 24`."""
    type, start, end, *rest = fields
    fragments = []
    while ";" in end:
        last, next_start = end.split(";")
        fragments.append((int(start), int(last)))
        start, (end, *rest) = next_start, rest
    return Mention(type, sorted([*fragments, (int(start), int(end))]), " ".join(rest))


def site(text: str, licensor: Mention) -> GoldSite:
    """A mention may be a phrase (*the other three*, *exit visa*); a site keeps single words."""
    attributes = licensor.attributes
    kind = attributes.get("Kind") or KIND_OF_CATEGORY.get(attributes.get("Category", ""), "noun")
    check_kind(kind)
    words = words_in(text, licensor.span) or [licensor.span]
    start, end = words[-1][0], licensor.span[1]
    category = attributes.get("Category") or category_of(text[start:end], kind) or "adjective"
    heads = [head_of(text, link.span, kind) for link in licensor.links if link.type == "Antecedent"]
    exophoric = None if licensor.links else attributes.get("Exophoric", UNCLASSED)
    return GoldSite(kind, start, end, category, tuple(heads), exophoric)
