"""NoEl (Khullar, Majmundar and Shrivastava 2020), as published: brat files over film dialogue."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

from eval.corpora import brat
from eval.corpora.films import Conversation, conversations, is_test_film
from eval.files import located, read_text
from eval.gold import GoldDocument, GoldSite

Films = Literal["train", "test", "all"]

ANNOTATIONS = "Dataset"
SCRIPTS = "Movie-Dialogue-Text"


def read(folder: Path, films: Films) -> list[GoldDocument]:
    """The conversations that have a marked site. NoEl leaves many sites unmarked."""
    documents: list[GoldDocument] = []
    for path in sorted((folder / ANNOTATIONS).glob("m*_movie.ann")):
        with located(path):
            if films in ("all", "test" if is_test_film(path) else "train"):
                documents += _read_film(path, folder / SCRIPTS / f"{path.stem}.txt")
    return documents


def _read_film(annotations: Path, script: Path) -> Iterator[GoldDocument]:
    published = read_text(script)
    # A few annotations have offsets that miss the words they quote.
    sites = [
        brat.site(published, mention)
        for mention in brat.read_mentions(annotations)
        if mention.type == "Licensor" and all(m.is_in(published) for m in (mention, *mention.links))
    ]
    for conversation in conversations(script):
        # Keyed by offset, since a few sites are marked twice.
        moved = {site.end: site for site in _sites_in(conversation, sites)}
        if moved:
            ordered = tuple(moved[end] for end in sorted(moved))
            yield GoldDocument(
                conversation.id, "noel", conversation.text, ordered, exhaustive=False
            )


def _sites_in(conversation: Conversation, sites: list[GoldSite]) -> Iterator[GoldSite]:
    """An antecedent in another conversation is lost, which leaves its site's answer unknown."""
    for site in sites:
        if span := conversation.locate((site.start, site.end)):
            antecedents = tuple(filter(None, map(conversation.locate, site.antecedents)))
            yield replace(site, start=span[0], end=span[1], antecedents=antecedents)
