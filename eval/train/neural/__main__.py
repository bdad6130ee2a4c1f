"""Refit the neural tier's weights in npe/scoring/weights. It takes about an hour on two cores."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import torch

from eval.corpora import DEFAULT_CORPORA
from eval.files import DataError
from eval.gold import GoldDocument
from eval.train.data import RUNNING_TEXT, RememberingParser, training_sets
from eval.train.examples import collect
from eval.train.folds import cross_fitted, fold_of
from eval.train.neural import fit
from eval.train.neural.lessons import Lesson, lessons_in
from eval.train.scores import outcomes_of, print_scores
from npe.errors import NpeError
from npe.kinds import default
from npe.neural import rules as neural
from npe.neural.encoder import Encoder
from npe.neural.hub import model_folder
from npe.neural.model import LanguageModel
from npe.neural.networks import DetectorNetwork, SelectorNetwork
from npe.neural.questions import Cloze, Doubt
from npe.options import Options
from npe.pipeline import Pipeline
from npe.scoring.linear import WeightsByName

KINDS = ("noun", "one")
FOLDS = 5


def main() -> None:
    arguments = argparse.ArgumentParser(prog="python -m eval.train.neural", description=__doc__)
    arguments.add_argument("--corpora", type=Path, default=DEFAULT_CORPORA, metavar="DIR")
    try:
        sets = training_sets(arguments.parse_args().corpora)
        folder = model_folder(True)
    except (DataError, NpeError) as error:
        raise SystemExit(f"eval.train.neural: {error}") from None
    documents = [document for members in sets.values() for document in members]
    parser, model = RememberingParser(), LanguageModel(folder)
    folds = list(cross_fitted(documents, collect(documents, KINDS, parser), FOLDS))
    # These calibrate the networks, which never learn from them.
    kept_out = [d for name in RUNNING_TEXT for d in sets[name] if fold_of(d, FOLDS) == 0]
    # The tier has nothing to learn from labels that it made itself.
    unused = {id(document) for document in (*kept_out, *sets["train-distilled"])}

    def lessons(members: Iterable[GoldDocument], weights: WeightsByName) -> Iterator[Lesson]:
        rules = default.rule_set(*KINDS, weights=weights)
        for document in members:
            yield from lessons_in(document, rules, parser, model.vocabulary)

    seen = [
        lesson
        for members, weights in folds
        for lesson in lessons((d for d in members if id(d) not in unused), weights)
    ]
    _, first_weights = folds[0]
    refit(Encoder(folder), seen, list(lessons(kept_out, first_weights)))

    def pipeline(kinds: Sequence[str]) -> Pipeline:
        rules = default.rule_set(*(k for k in kinds if k in KINDS), weights=first_weights)
        return Pipeline(neural.rule_set(rules, model), parser, Options(neural=True))

    print_scores(sets, [o for o in outcomes_of(kept_out, pipeline) if o.site.kind in KINDS])


def refit(encoder: Encoder, seen: Sequence[Lesson], held_out: Sequence[Lesson]) -> None:
    for asked, network_class in ((Doubt, DetectorNetwork), (Cloze, SelectorNetwork)):
        torch.manual_seed(0)
        network = network_class().to(encoder.device)
        to_learn, to_check = (
            fit.prepare(encoder, [each for each in part if isinstance(each.question, asked)])
            for part in (seen, held_out)
        )
        fit.train(network, encoder, to_learn)
        loss = fit.calibrate(network, encoder, to_check)
        network.save()
        print(f"{network.name}: {len(to_learn)} examples, loss {loss:.3f} on {len(to_check)} more")


if __name__ == "__main__":
    main()
