"""Refit the weights in npe/scoring/weights, or cross-validate them without writing anything."""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from eval.corpora import DEFAULT_CORPORA, read
from eval.files import DataError
from eval.gold import GoldDocument
from eval.metrics import Outcome
from eval.train.data import RememberingParser, training_sets
from eval.train.examples import collect
from eval.train.folds import cross_fitted, fold_of
from eval.train.linear import Examples
from eval.train.scores import outcomes_of, print_scores
from npe.kinds import default
from npe.pipeline import Pipeline
from npe.scoring.linear import WEIGHTS, WeightsByName
from npe.text.parse import Parser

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
        help="noun,one or verb; all by default. Nouns and one share a ranker, so go together",
    )
    arguments.add_argument(
        "--also", type=Path, metavar="PATH", help="with --folds, score this corpus too"
    )
    args = arguments.parse_args()
    kinds = args.kinds.split(",")
    try:
        sets = training_sets(args.corpora)
        further = {args.also.stem: read(args.also, args.corpora)} if args.also else {}
    except DataError as error:
        raise SystemExit(f"eval.train: {error}") from None
    sets = {name: [d for d in members if {*d.kinds} & {*kinds}] for name, members in sets.items()}
    documents = [document for members in sets.values() for document in members]
    parser = RememberingParser()
    examples = collect(documents, kinds, parser)
    if args.folds:
        # Distilled labels are the neural tier's guesses, so they measure nothing.
        scored = {name: sets[name] for name in sets if name != "train-distilled"} | further
        outcomes = cross_validate(documents, examples, parser, args.folds, scored)
        print_scores(scored, [outcome for outcome in outcomes if outcome.site.kind in kinds])
    else:
        refit(examples, len(documents))


def refit(examples: Mapping[str, Examples], documents: int) -> None:
    for name, decisions in examples.items():
        tables = decisions.fit(name, range(documents)).tables
        written = json.dumps(tables, indent=0, sort_keys=True, ensure_ascii=False)
        (WEIGHTS / f"{name}.json").write_text(written + "\n", "utf-8")
        print(f"{name}: {sum(map(len, tables.values()))} weights, {len(decisions.sizes)} examples")


def cross_validate(
    documents: Sequence[GoldDocument],
    examples: Mapping[str, Examples],
    parser: Parser,
    folds: int,
    scored: Mapping[str, Sequence[GoldDocument]],
) -> Iterator[Outcome]:
    """From the whole pipeline, with weights that never saw the document."""

    def pipeline(weights: WeightsByName, kinds: Sequence[str]) -> Pipeline:
        fitted = [kind for kind in kinds if f"{kind}-detector" in examples]
        return Pipeline(default.rule_set(*fitted, weights=weights), parser)

    for fold, (_, weights) in enumerate(cross_fitted(documents, examples, folds)):
        held_out = [d for members in scored.values() for d in members if fold_of(d, folds) == fold]
        yield from outcomes_of(held_out, partial(pipeline, weights))


if __name__ == "__main__":
    main()
