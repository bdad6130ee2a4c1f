"""`npe tag`: sites and antecedents, in the format asked for."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import IO

from npe.cli.job import Analysed, Job, NothingToWriteError
from npe.errors import NpeError
from npe.formats.read.document import Record
from npe.formats.write import html, jsonl, table, text
from npe.formats.write.excerpts import Tagged
from npe.formats.write.output import format_of, new_folder, open_output
from npe.site import CATEGORIES

FORMATS = ("text", "jsonl", "csv", "summary", "brat", "html")


def run(args: Namespace) -> int:
    job = Job(args)
    format = args.format or format_of(job.output, FORMATS)
    with closing(job.analyse()) as analysed, suppress(NothingToWriteError):
        results = _tagged(analysed, job)
        if format == "brat":
            _write_brat(results, job)
        else:
            with open_output(job.output) as stream:
                _write(format, results, stream, job, args.explain)
    return int(job.has_faults)


def _tagged(analysed: Iterable[Analysed], job: Job) -> Iterator[Tagged]:
    is_empty = True
    for _, part, sites in analysed:
        if isinstance(part, Record):
            is_empty = False
            yield Tagged(part.document, sites)
    if is_empty and job.has_faults:
        raise NothingToWriteError


def _write(
    format: str, results: Iterable[Tagged], stream: IO[str], job: Job, explain: bool
) -> None:
    formats = [job.reader.format_of(source) for source in job.sources]
    fields_vary = "jsonl" in formats or (len(formats) > 1 and set(formats) != {"text"})
    match format:
        case "text":
            text.write(results, stream, explain)
        case "jsonl":
            jsonl.write(results, stream)
        case "csv":
            table.write_concordance(results, stream, fields_vary)
        case "summary":
            categories = [name for kind in job.options.kinds for name in CATEGORIES[kind]]
            table.write_summary(results, stream, fields_vary, categories)
        case "html":
            html.write(results, stream)


def _write_brat(results: Iterable[Tagged], job: Job) -> None:
    from npe.formats.write import brat

    if job.output is None:
        raise NpeError("brat output is a folder of files; name it with -o")
    with new_folder(job.output) as folder:
        brat.write(results, folder, {source.name: source.relative_path for source in job.sources})
