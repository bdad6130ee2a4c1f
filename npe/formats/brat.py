"""brat standoff, with NoEl's types: a `.txt` and an `.ann` for each document."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, count, dropwhile
from pathlib import Path

from npe.errors import NpeError
from npe.formats.document import Document
from npe.formats.excerpts import Tagged
from npe.formats.files.output import new_folder
from npe.formats.options import WriteOptions
from npe.site import CATEGORIES

TURN_BREAK = "\n\n"
# brat splits its files as `str.splitlines` does, and their lines at tabs.
LINE = re.compile(r"\S(?:[^\t-\r\x1c-\x1e\x85\u2028\u2029]*\S)?")
UNSAFE_IN_NAME = re.compile(r"[^\w-]+")
MAX_NAME = 40
CONFIGURATION = """\
[entities]
Licensor
Antecedent

[relations]
Resolution\tArg1:Licensor, Arg2:Antecedent
<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>

[events]

[attributes]
Kind\tArg:Licensor, Value:{kinds}
Category\tArg:Licensor, Value:{categories}
Exophoric\tArg:Licensor, Value:{classes}
"""


def write(results: Iterable[Tagged], output: Path | None, options: WriteOptions) -> None:
    if output is None:
        raise NpeError("brat output is a folder of files; name it with -o")
    with new_folder(output) as folder:
        fill(folder, results, {source.name: source.relative_path for source in options.sources})


def _configuration() -> str:
    from npe.kinds.nominal.antecedents import exophora

    categories = "|".join(name for kind in CATEGORIES.values() for name in kind)
    kinds, classes = "|".join(CATEGORIES), "|".join(exophora.CLASSES)
    return CONFIGURATION.format(kinds=kinds, categories=categories, classes=classes)


def fill(folder: Path, results: Iterable[Tagged], paths: Mapping[str, Path]) -> None:
    """Fill an empty folder. `paths` says where within it each source belongs."""
    (folder / "annotation.conf").write_bytes(_configuration().encode())
    uses: Counter[str] = Counter()
    for tagged in results:
        source = folder / paths[str(tagged.document.source)]
        path = source.with_name(_name(source, tagged.document) + ".ann")
        uses[key := str(path).casefold()] += 1
        if uses[key] > 1:
            path = path.with_suffix(f".{uses[key]}.ann")
        path.parent.mkdir(parents=True, exist_ok=True)
        text, lines = standoff(tagged)
        # One "?" for a lone surrogate keeps the offsets true.
        path.with_suffix(".txt").write_bytes(text.encode(errors="replace"))
        path.write_bytes("".join(f"{line}\n" for line in lines).encode(errors="replace"))


def _name(source: Path, document: Document) -> str:
    """With no slash or dot, an id cannot lead out of the folder."""
    parts = [Path(source.name.removesuffix(".gz")).stem]
    if document.id != document.source:
        parts.append(str(document.id))
    return "-".join(UNSAFE_IN_NAME.sub("_", part)[:MAX_NAME] for part in parts)


def standoff(tagged: Tagged) -> tuple[str, Iterator[str]]:
    """The text, after any turns of context that its links reach, and the annotations on it."""
    reached = {site.antecedent.turn for site in tagged.sites if site.antecedent}
    turns = list(
        dropwhile(lambda turn: turn.position not in reached, tagged.document.request.turns)
    )
    shown = [*(turn.text for turn in turns), tagged.document.text]
    starts = accumulate((len(turn) + len(TURN_BREAK) for turn in shown), initial=0)
    offsets = dict(zip([*(turn.position for turn in turns), None], starts, strict=False))
    text = TURN_BREAK.join(shown)
    return text, _annotations(tagged, text, offsets)


def _annotations(tagged: Tagged, text: str, offsets: Mapping[int | None, int]) -> Iterator[str]:
    mentions: dict[tuple[str, int, int], str] = {}
    attribute_ids, relation_ids = count(1), count(1)

    def mention(type: str, start: int, end: int) -> str:
        return mentions.setdefault((type, start, end), f"T{len(mentions) + 1}")

    remarks = []
    for site in tagged.sites:
        span = _on_one_line(site.text, offsets[None] + site.start, "")
        licensor = mention("Licensor", *span)
        attributes = {"Kind": site.kind, "Category": site.category, "Exophoric": site.exophoric}
        for name, value in attributes.items():
            if value:
                remarks.append(f"A{next(attribute_ids)}\t{name} {licensor} {value}")
        if phrase := site.antecedent:
            span = _on_one_line(phrase.text, offsets[phrase.turn] + phrase.start, phrase.head)
            link = f"Arg1:{licensor} Arg2:{mention('Antecedent', *span)}"
            remarks.append(f"R{next(relation_ids)}\tResolution {link}")
    for (type, start, end), id in mentions.items():
        yield f"{id}\t{type} {start} {end}\t{text[start:end]}"
    yield from remarks


def _on_one_line(phrase: str, offset: int, head: str) -> tuple[int, int]:
    """A span cannot cross a line end or a tab, so a wrapped phrase keeps the part with its head."""
    line = max(LINE.finditer(phrase), key=lambda line: (head in line[0], line.start()))
    return offset + line.start(), offset + line.end()
