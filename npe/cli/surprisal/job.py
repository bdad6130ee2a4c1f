"""What `npe surprisal` does: get a grammar, measure each line, and write the results."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from npe.cli.messages import complain
from npe.errors import NpeError
from npe.formats import registry
from npe.formats.document import Document, Record
from npe.formats.files.output import Inputs, open_output
from npe.formats.files.sources import STDIN, Source, find_sources
from npe.formats.options import ReadOptions
from npe.surprisal.grammar import SHIPPED_GRAMMAR, Grammar
from npe.surprisal.parser import Parser
from npe.surprisal.plot import Plot
from npe.surprisal.stimuli import sentence_spans
from npe.surprisal.treebank import estimate
from npe.surprisal.writers import WRITERS, Result


def run_job(args: Namespace) -> int:
    output = None if args.output in (None, STDIN) else Path(args.output)
    only_saves = args.save_grammar and not args.paths and sys.stdin.isatty()
    sources = [] if only_saves else find_sources(args.paths)
    _protect_files(args, sources, output)
    format = _format(args, output)

    grammar = _grammar(args)
    parser = Parser(grammar, noun_tags=args.noun_tags, kinds=args.kinds)
    if args.save_grammar:
        grammar.save(args.save_grammar)
    lines, has_faults = _read_lines(sources, args.column)
    if has_faults and not lines:
        return 1
    spans = (span for line in lines for span in sentence_spans(line.text))
    plot = Plot(args.plot, len(list(spans))) if args.plot else None
    is_shipped = not (args.grammar or args.treebank)
    advice = " (the built-in grammar is small; see --treebank)" if is_shipped else ""

    def results() -> Iterator[Result]:
        nonlocal has_faults
        for line in lines:
            sentences = parser.measure_each(
                line.text, parse=args.parse, expected=args.expected, analyses=args.analyses
            )
            for number, sentence in enumerate(sentences, 1):
                if sentence.error:
                    complain(f"{_place(line, number)}: {sentence.error}{advice}")
                    has_faults = True
                if plot:
                    plot.add(sentence)
                yield Result(line, number, sentence)

    with open_output(output) as stream:
        WRITERS[format](results(), stream)
    if plot:
        plot.save()
    return int(has_faults)


def _place(line: Document, sentence: int) -> str:
    place = f":{line.first_line}" if line.first_line else f"[{line.id}]"
    return f"{line.source}{place}" + (f": sentence {sentence}" if sentence > 1 else "")


def _format(args: Namespace, output: Path | None) -> str:
    format: str = args.format or registry.output_format(output, WRITERS)
    if format == "csv" and (args.parse or args.expected or args.analyses):
        raise NpeError("--parse, --expected and --analyses do not fit in CSV; use --format jsonl")
    return format


def _protect_files(args: Namespace, sources: list[Source], output: Path | None) -> None:
    """No output may overwrite the sentences, the grammar, the treebank or another output."""
    trees = find_sources([str(args.treebank)]) if args.treebank else []
    inputs = Inputs([*sources, *trees, Source(args.grammar or SHIPPED_GRAMMAR)])
    files = [path for path in (output, args.plot, args.save_grammar) if path]
    for destination in {output, *files}:
        inputs.protect(destination)
    if len({path.resolve() for path in files}) < len(files):
        raise NpeError("-o, --plot and --save-grammar each need a file of their own")


def _grammar(args: Namespace) -> Grammar:
    if args.treebank:
        rare = {} if args.rare is None else {"rare": args.rare}
        return estimate(args.treebank, parents=args.parents, **rare)
    if args.parents or args.rare is not None:
        raise NpeError("--parents and --rare need --treebank")
    return Grammar.load(args.grammar or SHIPPED_GRAMMAR)


def _read_lines(sources: list[Source], column: str | None) -> tuple[list[Document], bool]:
    """The lines, rows or records that are not blank, and whether any fault was reported."""
    options = ReadOptions(column=column, lines=True)
    lines, has_faults = [], False
    for part in (part for source in sources for part in registry.read(source, options)):
        if isinstance(part, Record):
            if part.document.text.strip():
                lines.append(part.document)
        elif part.fault:
            complain(part.fault)
            has_faults = True
    return lines, has_faults
