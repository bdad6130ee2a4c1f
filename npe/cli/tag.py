"""`npe tag`: sites and antecedents, in the format asked for."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress

from npe.cli.job import Analysed, Job, NothingToWriteError
from npe.formats import registry
from npe.formats.document import Record
from npe.formats.excerpts import Tagged
from npe.formats.options import WriteOptions


def run(args: Namespace) -> int:
    job = Job(args)
    write = registry.WRITERS[args.format or registry.output_format(job.output)]
    fields_vary = registry.fields_vary(job.sources, job.reading)
    options = WriteOptions(job.options, job.sources, fields_vary, args.explain)
    with closing(job.analyse()) as analysed, suppress(NothingToWriteError):
        write(_tagged(analysed, job), job.output, options)
    return int(job.has_faults)


def _tagged(analysed: Iterable[Analysed], job: Job) -> Iterator[Tagged]:
    is_empty = True
    for _, part, sites in analysed:
        if isinstance(part, Record):
            is_empty = False
            yield Tagged(part.document, sites)
    if is_empty and job.has_faults:
        raise NothingToWriteError
