"""The eighth of the training documents that no model learns from until it has been calibrated."""

import zlib

FOLDS = 8


def fold_of(source: str, id: str, folds: int = FOLDS) -> int:
    """A film's scenes share a fold, since they share their subject matter."""
    work = id.partition("-")[0] if source == "movies" else id
    return zlib.crc32(work.encode()) % folds


def is_held_out(source: str, id: str) -> bool:
    return fold_of(source, id) == 0
