"""Worker processes that analyse pieces, and that neither hang nor outlive their parent."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue

from npe.errors import NpeError
from npe.options import Options
from npe.pipeline import pipeline_for
from npe.request import Piece
from npe.site import Site

WORKER_DIED = "a worker process died, perhaps for lack of memory; try fewer jobs"

Analysed = list[list[Site]]


def tune_process() -> None:
    """Settings worth a tenth of the time. For npe's own processes, never a user's."""
    # Words link to each other, and by default are searched for cycles many times while in use.
    gc.set_threshold(50_000)
    # Once glibc has freed a block this big, it reuses the parser's arrays and does not unmap them.
    bytes(30 << 20)


class Pool:
    """Workers with a pipe each, so that either side's death reaches the other as end of file.

    `ProcessPoolExecutor` shares one pipe: it hangs if a worker dies while writing, and its workers
    outlive a killed parent. So do loky's, and loky prints a traceback if it is stopped with
    work still queued.
    """

    def __init__(self, options: Options, size: int) -> None:
        self._options = options
        self._size = size
        self._workers: dict[BaseProcess, Connection] = {}
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        self._threads = ThreadPoolExecutor(size)

    def submit(self, pieces: Sequence[Piece]) -> Future[Analysed]:
        if len(self._workers) < self._size:
            self._start_worker()
        return self._threads.submit(self._ask, pieces)

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker, pipe in self._workers.items():
            worker.join()
            pipe.close()

    def _start_worker(self) -> None:
        # Forking is unsafe once there are threads, and not available everywhere.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        worker = context.Process(target=_serve, args=(theirs, self._options), daemon=True)
        with theirs, _interrupts_held():
            worker.start()
            self._workers[worker] = ours
            self._idle.put(ours)

    def _ask(self, pieces: Sequence[Piece]) -> Analysed:
        pipe = self._idle.get()
        try:
            pipe.send(pieces)
            answer: Analysed | NpeError = pipe.recv()
        except (EOFError, OSError):
            raise NpeError(WORKER_DIED) from None
        finally:
            self._idle.put(pipe)
        if isinstance(answer, NpeError):
            raise answer
        return answer


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the hold, so Ctrl-C cannot make it print a traceback while it starts."""
    if os.name != "posix":
        yield
        return
    resource_tracker.ensure_running()  # which would otherwise lift the hold as it started
    with ExitStack() as undo:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        # The mask covers one thread, but a signal that reaches any other raises in the main one.
        # Sent again to this thread, it waits behind the mask.
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, lambda number, _: signal.raise_signal(number))
            undo.callback(signal.signal, signal.SIGINT, handler)
        yield


def _serve(parent: Connection, options: Options) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops its workers.
    os.environ["OMP_NUM_THREADS"] = "1"  # The other cores have workers of their own.
    tune_process()
    with suppress(EOFError, ConnectionError):
        while True:
            pieces = parent.recv()
            try:
                parent.send(pipeline_for(options).analyse(pieces))
            except NpeError as error:
                parent.send(error)
