"""Spreading batches over cores, where the input is large enough to gain by it."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager
from itertools import chain
from typing import Any

from npe.errors import NpeError
from npe.options import Options
from npe.pipeline import pipeline_for, rule_set
from npe.request import Request
from npe.run import Runner, in_process, with_sites
from npe.run.batches import Batch
from npe.run.pool import Analysed, Pool
from npe.site import Site

# Fewer batches are done in about the time that a worker takes to start.
MIN_BATCHES = 6
BATCHES_AHEAD_PER_WORKER = 4

Results = Iterator[tuple[Batch[Any], Analysed]]


def find_all(
    requests: Iterable[Request], options: Options, jobs: int | None = None
) -> Generator[list[Site], None, None]:
    """The sites of each request, lazily and in order. Closing the generator stops the workers."""
    with on_cores(options, jobs) as runner:
        yield from (sites for _, sites in with_sites(requests, lambda it: it, runner))


@contextmanager
def on_cores(options: Options, jobs: int | None = None) -> Iterator[Runner]:
    """A runner on `jobs` cores, or all that are usable. Input is read on the calling thread."""
    if jobs is not None and jobs < 1:
        raise NpeError(f"jobs must be at least 1, not {jobs}")

    def run(batches: Iterator[Batch[Any]]) -> Results:
        first: list[Batch[Any]] = []
        while jobs != 1 and len(first) < MIN_BATCHES and (batch := next(batches, None)):
            first.append(batch)
            if batch.is_awaited:
                yield from in_process(pipeline_for(options))(iter(first))
                first = []
        size = (jobs or usable_cores()) if len(first) == MIN_BATCHES else 1
        if size == 1:
            yield from in_process(pipeline_for(options))(chain(first, batches))
            return
        if options.neural:
            rule_set(options)  # Any download happens once, here, and not in each worker.
        pool = stack.enter_context(closing(Pool(options, size)))
        yield from _in_pool(chain(first, batches), pool, size * BATCHES_AHEAD_PER_WORKER)

    with ExitStack() as stack:
        yield run


def usable_cores() -> int:
    """Within any affinity mask or container quota."""
    from joblib import cpu_count

    return int(cpu_count())


def _in_pool(batches: Iterator[Batch[Any]], pool: Pool, ahead: int) -> Results:
    pending: deque[tuple[Batch[Any], Future[Analysed]]] = deque()

    def until_left(count: int) -> Results:
        while len(pending) > count:
            batch, future = pending.popleft()
            yield batch, future.result()

    for batch in batches:
        pending.append((batch, pool.submit(batch.pieces)))
        yield from until_left(0 if batch.is_awaited else ahead - 1)
    yield from until_left(0)
