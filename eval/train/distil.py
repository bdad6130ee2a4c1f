"""Label the public texts that have no labels with the neural tier, to train the default rules."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from eval.corpora import DEFAULT_CORPORA
from eval.corpora.jsonl import write_labels
from eval.corpora.sources import PublicTexts
from eval.gold import GoldDocument, GoldSite
from eval.train.data import DATA
from npe.options import Options
from npe.request import Request
from npe.run import workers as parallel
from npe.site import Site

# No test split draws on these.
SOURCES = ("masc", "state_union", "film_reviews", "nfh_sentences")
LABELS = DATA / "labels" / "train-distilled.jsonl"
MIN_SCORE, SURE_SCORE, SURE_READING = 0.25, 0.75, 0.6


def main() -> None:
    arguments = argparse.ArgumentParser(prog="python -m eval.train.distil", description=__doc__)
    arguments.add_argument("--corpora", type=Path, default=DEFAULT_CORPORA, metavar="DIR")
    texts = dict(unlabelled(PublicTexts(arguments.parse_args().corpora)))
    options = Options(neural=True, min_score=MIN_SCORE)
    found = parallel.find_all(map(Request, texts.values()), options)
    documents = [
        GoldDocument(id, source, text, tuple(map(label, sites)))
        for ((source, id), text), sites in zip(texts.items(), found, strict=True)
    ]
    write_labels(documents, LABELS)
    print(f"{sum(len(d.sites) for d in documents)} sites in {len(documents)} documents")


def unlabelled(public: PublicTexts) -> Iterator[tuple[tuple[str, str], str]]:
    files = (path for path in LABELS.parent.glob("*.jsonl") if path != LABELS)
    records = (json.loads(line) for path in files for line in path.read_text("utf-8").splitlines())
    taken = {(record["source"], record["id"]) for record in records if "noun" in record["kinds"]}
    for source in SOURCES:
        texts = public.texts(source).items()
        yield from (((source, id), text) for id, text in texts if (source, id) not in taken)


def label(site: Site) -> GoldSite:
    """What the tier doubts is marked unsure, or left without an answer."""
    heads: tuple[tuple[int, int], ...] = ()
    is_site = site.score >= SURE_SCORE
    if (antecedent := site.antecedent) and site.readings[0].probability >= SURE_READING:
        start = antecedent.start + antecedent.text.rindex(antecedent.head)
        heads = ((start, start + len(antecedent.head)),)
    answer = (heads, site.exophoric) if is_site else ((), None)
    return GoldSite(site.kind, site.start, site.end, site.category, *answer, unsure=not is_site)


if __name__ == "__main__":
    main()
