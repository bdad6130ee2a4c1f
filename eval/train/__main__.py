"""Refit the weights in npe/weights, or cross-validate them without writing anything."""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from eval import metrics
from eval.corpora import DEFAULT_CORPORA
from eval.files import DataError
from eval.gold import GoldDocument
from eval.predictions import Prediction
from eval.train.data import RememberingParser, fold_of, training_sets
from eval.train.examples import collect
from eval.train.linear import Examples
from npe.evidence import WEIGHTS
from npe.parse import Parser
from npe.pipeline import Pipeline
from npe.request import Request
from npe.rules import default
from npe.site import Site

KIND_CHOICES = ("noun,one,verb", "noun,one", "verb")


def main() -> None:
    arguments = argparse.ArgumentParser(prog="python -m eval.train", description=__doc__)
    arguments.add_argument("--corpora", type=Path, default=DEFAULT_CORPORA, metavar="DIR")
    arguments.add_argument("--folds", type=int, metavar="N", help="cross-validate in N folds")
    arguments.add_argument(
        "--kinds",
        choices=KIND_CHOICES,
        default=KIND_CHOICES[0],
        metavar="KINDS",
        help="noun,one or verb; all by default. Nouns and one share a selector, so go together",
    )
    args = arguments.parse_args()
    kinds = args.kinds.split(",")
    try:
        sets = training_sets(args.corpora)
    except DataError as error:
        raise SystemExit(f"eval.train: {error}") from None
    sets = {name: [d for d in members if {*d.kinds} & {*kinds}] for name, members in sets.items()}
    documents = [document for members in sets.values() for document in members]
    parser = RememberingParser()
    examples = collect(documents, kinds, parser)
    if args.folds:
        found = dict(cross_validate(documents, examples, parser, args.folds))
        print_scores(sets, found, kinds)
    else:
        refit(examples, len(documents))


def refit(examples: Mapping[str, Examples], documents: int) -> None:
    for name, decisions in examples.items():
        tables = decisions.fit(name, range(documents)).tables
        written = json.dumps(tables, indent=0, sort_keys=True, ensure_ascii=False)
        (WEIGHTS / f"{name}.json").write_text(written + "\n", "utf-8")
        print(f"{name}: {sum(map(len, tables.values()))} weights, {len(decisions.sizes)} examples")


def cross_validate(
    documents: Sequence[GoldDocument], examples: Mapping[str, Examples], parser: Parser, folds: int
) -> Iterator[tuple[GoldDocument, list[Site]]]:
    """Each document's sites, from the whole pipeline with weights that never saw it."""
    for fold in range(folds):
        seen = [i for i, document in enumerate(documents) if fold_of(document, folds) != fold]
        weights = {name: decisions.fit(name, seen) for name, decisions in examples.items()}
        held_out = [document for document in documents if fold_of(document, folds) == fold]
        for kinds in {document.kinds for document in held_out}:
            known = [kind for kind in kinds if f"{kind}-detector" in weights]
            pipeline = Pipeline(default.rule_set(*known, weights=weights.__getitem__), parser)
            alike = [document for document in held_out if document.kinds == kinds]
            yield from zip(alike, pipeline.find_all(Request(d.text) for d in alike), strict=True)


def print_scores(
    sets: Mapping[str, Sequence[GoldDocument]],
    found: Mapping[GoldDocument, list[Site]],
    kinds: Sequence[str] = tuple(default.STAGES),
) -> None:
    print(f"{'kind':5}{'set':16}  detection resolution end to end  fills P / R")
    for kind in kinds:
        for name, documents in sets.items():
            outcomes = [
                outcome
                for document in documents
                for outcome in metrics.judge(
                    document,
                    [Prediction.from_json(s.to_dict(), document.text) for s in found[document]],
                )
                if outcome.site.kind == kind
            ]
            if outcomes:
                measures = (metrics.detection, metrics.resolution, metrics.end_to_end)
                scores = "".join(f"{metrics.total(m, outcomes).f1 or 0:11.1f}" for m in measures)
                fills = metrics.total(metrics.rewrites, outcomes)
                print(
                    f"{kind:5}{name:16}{scores}  {fills.precision or 0:.1f} / {fills.recall or 0:.1f}"
                )


if __name__ == "__main__":
    main()
