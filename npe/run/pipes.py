"""Reading from a pipe that stays open, without leaving what has come unanswered."""

from collections.abc import Callable, Iterable, Iterator
from queue import Empty, Queue
from threading import Thread
from typing import TypeVar

from npe.run.batches import Pause

ITEMS_AHEAD = 64
# Longer than a read takes when there is something to read.
SECONDS_TO_PAUSE = 0.001
SECONDS_TO_IDLE = 0.25

T = TypeVar("T")


def with_pauses(
    items: Iterable[T], is_waiting: Callable[[], bool], when_idle: Callable[[], object]
) -> Iterator[T | Pause]:
    """The items, with a `Pause` wherever their reader `is_waiting` for input.

    They are read on a thread, so that no format need know whether its next read would block.
    `when_idle` is called once, in the first long pause.
    """
    queue: Queue[T | BaseException] = Queue(ITEMS_AHEAD)
    Thread(target=_read, args=(items, queue), daemon=True).start()
    is_paused = has_idled = False
    while True:
        try:
            item = queue.get(timeout=SECONDS_TO_IDLE if is_paused else SECONDS_TO_PAUSE)
        except Empty:
            if is_paused and not has_idled:
                when_idle()
                has_idled = True
            elif not is_paused and is_waiting():
                yield Pause()
                is_paused = True
            continue
        if isinstance(item, StopIteration):
            return
        if isinstance(item, BaseException):
            raise item
        yield item
        is_paused = False


def _read(items: Iterable[T], queue: Queue[T | BaseException]) -> None:
    try:
        for item in items:
            queue.put(item)
        queue.put(StopIteration())
    except BaseException as error:
        queue.put(error)
