"""Spreading batches over worker processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import chain, islice
from multiprocessing.connection import Connection
from queue import SimpleQueue

from npe.batches import Batch, find_in_batches
from npe.errors import NpeError
from npe.options import Options
from npe.pipeline import pipeline_for
from npe.request import Request
from npe.site import Site

# Fewer batches are done in about the time that a worker takes to start.
MIN_BATCHES = 6
BATCHES_AHEAD_PER_WORKER = 4

Analysed = list[list[Site]]


def find_all(
    requests: Iterable[Request], options: Options, jobs: int | None = None
) -> Generator[list[Site], None, None]:
    """The sites of each request, lazily and in order, using `jobs` cores or all that are usable.

    `requests` is read on the calling thread. Closing the generator stops the workers.
    """
    if jobs is not None and jobs < 1:
        raise NpeError(f"jobs must be at least 1, not {jobs}")
    yield from find_in_batches(
        requests, lambda batches: _analyse_all(batches, options, jobs or usable_cores())
    )


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _analyse_all(batches: Iterator[Batch], options: Options, jobs: int) -> Iterator[Analysed]:
    first = list(islice(batches, MIN_BATCHES if jobs > 1 else 0))
    if len(first) < MIN_BATCHES:
        yield from map(pipeline_for(options).analyse, chain(first, batches))
        return
    with closing(_Pool(options, jobs)) as pool:
        pending: deque[Future[Analysed]] = deque()
        for batch in chain(first, batches):
            pending.append(pool.submit(batch))
            if len(pending) >= jobs * BATCHES_AHEAD_PER_WORKER:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


class _Pool:
    """Workers with a pipe each, so that either side's death reaches the other as end of file.

    `ProcessPoolExecutor` shares one pipe: it hangs if a worker dies while writing, and its workers
    outlive a killed parent.
    """

    def __init__(self, options: Options, size: int) -> None:
        self._options = options
        self._size = size
        self._workers: list[multiprocessing.process.BaseProcess] = []
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        self._threads = ThreadPoolExecutor(size)

    def submit(self, batch: Batch) -> Future[Analysed]:
        if len(self._workers) < self._size:
            self._start_worker()
        return self._threads.submit(self._ask, batch)

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.join()

    def _start_worker(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            worker = context.Process(target=_serve, args=(theirs, self._options), daemon=True)
            worker.start()
        self._workers.append(worker)
        self._idle.put(ours)

    def _ask(self, batch: Batch) -> Analysed:
        worker = self._idle.get()
        try:
            worker.send(batch)
            answer: Analysed | NpeError = worker.recv()
        except (EOFError, OSError):
            raise NpeError(
                "a worker process died, perhaps short of memory; try fewer jobs"
            ) from None
        finally:
            self._idle.put(worker)
        if isinstance(answer, NpeError):
            raise answer
        return answer


def _serve(parent: Connection, options: Options) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        while True:
            batch = parent.recv()
            try:
                parent.send(pipeline_for(options).analyse(batch))
            except NpeError as error:
                parent.send(error)
    except (EOFError, ConnectionError):
        return
