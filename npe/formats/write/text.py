"""Readable output: each site in its sentence, with `[e]` at the gap."""

from collections.abc import Iterable
from typing import IO

from npe.formats.write.excerpts import Tagged, explanation, one_line, sentence_around
from npe.formats.write.safe import neutralise, wants_colour
from npe.site import Site

BOLD, DIM, GREEN, ORANGE, PLAIN = "1", "2", "32", "1;33", ""

Run = tuple[str, str]
"""Text and its style."""


def write(results: Iterable[Tagged], stream: IO[str], explain: bool = False) -> None:
    in_colour = wants_colour(stream)
    for tagged in results:
        for site, line, column in tagged.places():
            lines = [
                [(tagged.label(line, column), DIM), (" ", PLAIN), *_sentence(tagged, site)],
                [("    ", PLAIN), *_meaning(site)],
            ]
            if explain:
                lines += [[(f"    {name}: {facts}", DIM)] for name, facts in explanation(site)]
            stream.writelines(_paint(runs, in_colour) + "\n" for runs in lines)


def _sentence(tagged: Tagged, site: Site) -> list[Run]:
    text = tagged.document.text
    start, end = sentence_around(text, site.start, site.end)
    return [
        (one_line(text[start : site.start]), PLAIN),
        (one_line(site.text), BOLD),
        (" [e]", ORANGE),
        (one_line(text[site.end : end]), PLAIN),
    ]


def _meaning(site: Site) -> list[Run]:
    facts = (f"  ({site.category}, score {site.score:.2f})", DIM)
    if not site.antecedent:
        exophoric = f" (exophoric: {site.exophoric})" if site.exophoric else ""
        return [(f"no antecedent{exophoric}", PLAIN), facts]
    where = "" if site.antecedent.turn is None else " in the context"
    antecedent = f', from "{one_line(site.antecedent.text)}"{where}'
    return [("[e] = ", PLAIN), (one_line(site.fill or ""), GREEN), (antecedent, PLAIN), facts]


def _paint(runs: Iterable[Run], in_colour: bool) -> str:
    safe = ((neutralise(text).replace("\n", "\\n"), style) for text, style in runs)
    return "".join(
        f"\x1b[{style}m{text}\x1b[0m" if style and in_colour else text for text, style in safe
    )
