"""A stream of texts of any sizes, cut into batches of even size."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from npe.request import Piece, Request

BATCH_CHARACTERS = 40_000
BATCH_PIECES = 500
# Context is read only for the few texts that have a site.
CONTEXT_DISCOUNT = 10

T = TypeVar("T")


class Pause:
    """Among the items, says that the input has stopped for now and its writer awaits an answer."""


class Task(NamedTuple, Generic[T]):
    """A piece to analyse, with the caller's item that it came from."""

    item: T
    piece: Piece | None
    """None for an item that holds no text, such as the header of a table."""
    share_done: float
    """How much of the item's text is done once this piece is: 1 for the last."""


@dataclass(slots=True)
class Batch(Generic[T]):
    tasks: list[Task[T]] = field(default_factory=list)
    characters: int = 0
    error: Exception | None = None
    """What ended the input after these tasks."""
    is_awaited: bool = False
    """Whether no more input may come until it has been answered."""

    @property
    def pieces(self) -> list[Piece]:
        return [task.piece for task in self.tasks if task.piece]

    @property
    def is_full(self) -> bool:
        return self.characters >= BATCH_CHARACTERS or len(self.tasks) >= BATCH_PIECES

    def add(self, task: Task[T]) -> None:
        self.tasks.append(task)
        self.is_awaited = isinstance(task.item, Pause)
        if task.piece:
            context = sum([len(turn.text) for turn in task.piece.turns])
            self.characters += len(task.piece.text) + context // CONTEXT_DISCOUNT


def in_batches(items: Iterable[T], request_of: Callable[[T], Request | None]) -> Iterator[Batch[T]]:
    batch: Batch[T] = Batch()
    try:
        for item in items:
            for task in _tasks(item, request_of(item)):
                batch.add(task)
                if batch.is_full or batch.is_awaited:
                    yield batch
                    batch = Batch()
    except Exception as error:
        batch.error = error
    if batch.tasks or batch.error:
        yield batch


def _tasks(item: T, request: Request | None) -> Iterator[Task[T]]:
    if request is None:
        yield Task(item, None, 1)
        return
    for piece in request.pieces():
        yield Task(item, piece, min(1, piece.owns.stop / (len(request.text) or 1)))
