"""Running the pipeline on the parse that the user's Docs already have."""

from collections.abc import Iterator
from dataclasses import replace

from spacy.tokens import Doc

from npe import run
from npe.options import Options
from npe.pipeline import passages_of, pipeline_for
from npe.request import Request
from npe.run.batches import Batch
from npe.site import Site
from npe.text.parse.doc import DocParser


def sites_of_docs(docs: list[Doc], options: Options) -> list[list[Site]]:
    pipeline = pipeline_for(options)

    def analyse(batch: Batch[Doc]) -> list[list[Site]]:
        piece_of = passages_of(batch.pieces)
        doc_of = {passage: task.item for passage, task in zip(piece_of, batch.tasks, strict=True)}
        parser = DocParser(doc_of, fallback=pipeline.parser)
        return replace(pipeline, parser=parser).analyse_passages(piece_of)

    def runner(batches: Iterator[Batch[Doc]]) -> Iterator[tuple[Batch[Doc], list[list[Site]]]]:
        return ((batch, analyse(batch)) for batch in batches)

    return [sites for _, sites in run.with_sites(docs, lambda doc: Request(doc.text), runner)]
