"""Weights that never saw a document, for honest scores on the training sets."""

import zlib
from collections.abc import Iterator, Mapping, Sequence

from eval.gold import GoldDocument
from eval.train.linear import Examples
from npe.scoring.linear import WeightsByName


def fold_of(document: GoldDocument, folds: int) -> int:
    """A film's scenes share a fold, since they share their subject matter."""
    work = document.id.partition("-")[0] if document.source == "movies" else document.id
    return zlib.crc32(work.encode()) % folds


def cross_fitted(
    documents: Sequence[GoldDocument], examples: Mapping[str, Examples], folds: int
) -> Iterator[tuple[list[GoldDocument], WeightsByName]]:
    """Each fold's documents, with weights fitted to the other folds."""
    for fold in range(folds):
        seen = [i for i, document in enumerate(documents) if fold_of(document, folds) != fold]
        weights = {name: decisions.fit(name, seen) for name, decisions in examples.items()}
        yield [d for d in documents if fold_of(d, folds) == fold], weights.__getitem__
