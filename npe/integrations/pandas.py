"""Many texts at once, as a pandas frame or as a report in a notebook."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Unpack, cast, overload

from npe.errors import NpeError
from npe.forking import delaying_forks
from npe.formats import concordance
from npe.formats.document import Document
from npe.formats.excerpts import Tagged
from npe.formats.jsonl import document_of
from npe.formats.notebook import Report
from npe.formats.spreadsheet import Row
from npe.options import Keywords, Options
from npe.records import Text, is_dask, plain_record, refuse_table, restored

if TYPE_CHECKING:
    import dask.dataframe as dd
    import pandas as pd

Texts = Text | Iterable[Text | None]

DTYPES = {
    **dict.fromkeys(concordance.COLUMNS, "string"),
    **dict.fromkeys(("line", "column", "start", "end"), "int64"),
    "id": "object",
    **dict.fromkeys(("score", "confidence"), "float64"),
}


@overload
def to_frame(texts: "dd.Series", **options: Unpack[Keywords]) -> "dd.DataFrame": ...
@overload
def to_frame(texts: Texts, **options: Unpack[Keywords]) -> "pd.DataFrame": ...
def to_frame(texts: Any, **options: Unpack[Keywords]) -> Any:
    """A row for each site, as in `npe tag --format csv`.

    `texts` holds strings or records like lines of JSONL, and may be a Series.
    The column `id` has the Series' index label; otherwise a record's id, or the text's position.
    A Dask series gives a lazy Dask frame.
    """
    with delaying_forks():
        import pandas as pd

    refuse_table(texts)
    if is_dask(texts):
        return _to_dask_frame(texts, options)

    rows: list[Row] = []
    columns = dict.fromkeys(concordance.COLUMNS)
    for tagged in _tag(texts, Options(**options)):
        columns.update(dict.fromkeys(concordance.added_columns(tagged.document)))
        rows += concordance.rows(tagged)
    dtypes: dict[str, Any] = dict(DTYPES)
    if isinstance(texts, pd.Series):
        dtypes["id"] = texts.index.dtype
    return pd.DataFrame(
        {
            name: pd.Series([row.get(name) for row in rows], dtype=dtypes.get(name, "object"))
            for name in columns
        }
    )


def _to_dask_frame(texts: Any, options: Keywords) -> Any:
    """Each worker process loads the model once, since `pipeline_for` keeps it."""
    from dask.dataframe.dispatch import make_meta

    def partition_frame(partition: "pd.Series[Any]") -> "pd.DataFrame":
        # Dask must know the columns beforehand, so a record's own keys are left out.
        return to_frame(partition.map(restored), **options)[list(concordance.COLUMNS)]

    empty = partition_frame(make_meta(texts))  # type: ignore[no-untyped-call]
    return texts.map_partitions(partition_frame, meta=empty, clear_divisions=True)


def show(texts: Texts, **options: Unpack[Keywords]) -> Report:
    """The sites of the texts that `to_frame` takes, for a notebook to display."""
    with delaying_forks():
        from npe.formats.page import fragment

    refuse_table(texts)
    local = cast(Any, texts).compute().map(restored) if is_dask(texts) else texts
    return Report(fragment(_tag(local, Options(**options))))


def _tag(texts: Texts, options: Options) -> Iterator[Tagged]:
    with delaying_forks():
        from npe import run
        from npe.pipeline import pipeline_for

    runner = run.in_process(pipeline_for(options))
    return starmap(Tagged, run.with_sites(_documents(texts), attrgetter("request"), runner))


def _documents(texts: Texts) -> Iterator[Document]:
    with delaying_forks():
        import pandas as pd

    if isinstance(texts, str | Mapping):
        texts = [texts]
    is_series = isinstance(texts, pd.Series)
    for label, item in texts.items() if isinstance(texts, pd.Series) else enumerate(texts):
        fields = plain_record(item if isinstance(item, Mapping) else {"text": item})
        try:
            yield document_of(fields | {"id": label} if is_series else fields, None, label)
        except NpeError as error:
            raise NpeError(f"text {label!r}: {error}") from None
