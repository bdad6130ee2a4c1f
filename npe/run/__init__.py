"""Running the pipeline over a stream of texts, in batches and on several cores."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from npe.options import Options
from npe.pipeline import Pipeline, pipeline_for
from npe.request import Request
from npe.run.batches import Batch, in_batches
from npe.site import Site

# It has each kind, a fill in another number, and words that no dictionary knows.
WARM_UP = (
    "Ann baked ten pies and sold six. I bought one zarf and she bought three. "
    "He has two blickets and I have one. Her car is faster than the red one. Those who wait win. "
    "Ben florped the door, and I have too. Did you call? I did."
)

T = TypeVar("T")

Runner = Callable[[Iterator[Batch[Any]]], Iterable[tuple[Batch[Any], list[list[Site]]]]]
"""Gives each batch back with the sites of its pieces, lazily and in order."""


def find_all(pipeline: Pipeline, requests: Iterable[Request]) -> Iterator[list[Site]]:
    """The sites of each request, lazily and in order."""
    return (sites for _, sites in with_sites(requests, lambda it: it, in_process(pipeline)))


def warm(options: Options) -> None:
    """Load all that the options need, by analysing a text that calls on every part."""
    list(find_all(pipeline_for(options), [Request(WARM_UP)]))


def in_process(pipeline: Pipeline) -> Runner:
    return lambda batches: ((batch, pipeline.analyse(batch.pieces)) for batch in batches)


def with_sites(
    items: Iterable[T],
    request_of: Callable[[T], Request | None],
    runner: Runner,
    on_progress: Callable[[T, float], object] = lambda item, share: None,
) -> Iterator[tuple[T, list[Site]]]:
    """Each item with its sites, lazily and in order. One that has no request keeps its place.

    If reading `items` fails, the error is raised after the results of all earlier items.
    """
    sites: list[Site] = []
    for batch, results in runner(in_batches(items, request_of)):
        found = iter(results)
        for item, piece, share_done in batch.tasks:
            sites += next(found) if piece else ()
            on_progress(item, share_done)
            if share_done == 1:
                yield item, sites
                sites = []
        if batch.error:
            raise batch.error
