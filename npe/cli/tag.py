"""`npe tag`: sites and antecedents, in the format asked for."""

from argparse import Namespace
from contextlib import closing, suppress

from npe.cli.intake import Intake
from npe.cli.job import Job, NothingToWriteError
from npe.formats import registry
from npe.formats.document import Record
from npe.formats.excerpts import Tagged
from npe.formats.options import WriteOptions


def run(args: Namespace) -> int:
    job, intake = Job(args), Intake()
    write = registry.WRITERS[args.format or registry.output_format(job.output)]
    fields_vary = registry.fields_vary(job.sources, job.reading)
    options = WriteOptions(job.options, job.sources, fields_vary, args.explain, intake.is_whole)
    with closing(job.analyse()) as analysed, suppress(NothingToWriteError):
        parts = intake.watch(analysed)
        results = (Tagged(it.document, sites) for _, it, sites in parts if isinstance(it, Record))
        write(results, job.output, options)
    return int(job.has_faults)
