"""A stream of texts of any sizes, through the pipeline in batches of even size."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from npe.fill.verbatim import withhold_edits
from npe.request import Piece, Request
from npe.site import Site

BATCH_CHARACTERS = 40_000
BATCH_PIECES = 500

Batch = Sequence[Piece]
AnalyseAll = Callable[[Iterator[Batch]], Iterable[list[list[Site]]]]
"""`Pipeline.analyse` over batches, lazily and in order: by `map`, or by a pool of workers."""


def find_in_batches(requests: Iterable[Request], analyse_all: AnalyseAll) -> Iterator[list[Site]]:
    """The sites of each request, lazily and in order.

    If reading `requests` fails, the error is raised after the results of all earlier requests.
    """
    # For each piece in flight, its request if it is the last piece of that request.
    in_flight: deque[Request | None] = deque()
    failure: Exception | None = None

    def pieces() -> Iterator[Piece]:
        nonlocal failure
        try:
            for request in requests:
                for piece in request.pieces():
                    in_flight.append(request if piece.owns.stop >= len(request.text) else None)
                    yield piece
        except Exception as error:
            failure = error

    sites: list[Site] = []
    for analysed in analyse_all(_batches(pieces())):
        for piece_sites in analysed:
            sites += piece_sites
            if request := in_flight.popleft():
                yield withhold_edits(request.text, sites)
                sites = []
    if failure:
        raise failure


def _batches(pieces: Iterable[Piece]) -> Iterator[Batch]:
    batch: list[Piece] = []
    size = 0
    for piece in pieces:
        batch.append(piece)
        size += len(piece.text) + sum(map(len, piece.turns))
        if size >= BATCH_CHARACTERS or len(batch) == BATCH_PIECES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
