"""`npe tag`: sites and antecedents, in the format asked for."""

from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from npe.cli.intake import Intake
from npe.cli.job import Job, NothingToWriteError
from npe.errors import NpeError
from npe.formats import registry, spreadsheet, workbook
from npe.formats.document import Record
from npe.formats.excerpts import Tagged
from npe.formats.files.sources import suffix_of
from npe.formats.options import WriteOptions


def run(args: Namespace) -> int:
    job = Job(args)
    intake = Intake(job.output)
    format = _format(args, job.output)
    options = WriteOptions(
        job.options,
        job.sources,
        registry.fields_vary(job.sources, job.reading),
        args.explain,
        intake.is_whole,
        job.reading,
        format,
        args.group_by,
    )
    with closing(job.analyse()) as analysed, suppress(NothingToWriteError):
        parts = intake.watch(analysed)
        results = (Tagged(it.document, sites) for _, it, sites in parts if isinstance(it, Record))
        registry.WRITERS[format](results, job.output, options)
    return int(job.has_faults)


def _format(args: Namespace, output: Path | None) -> str:
    """`--group-by` says that the output is a summary."""
    format: str = args.format or registry.output_format(output)
    suffix = suffix_of(output) if output else ""
    if format == "xlsx" and suffix != workbook.SUFFIX:
        raise NpeError("a workbook is a file; name it with -o, as in -o sites.xlsx")
    if not args.group_by or format == "summary":
        return format
    if args.format or (suffix and suffix not in spreadsheet.SUFFIXES):
        raise NpeError(f"--group-by makes a summary, not {format}; use --format summary")
    return "summary"
