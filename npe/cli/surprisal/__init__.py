"""The options of `npe surprisal`. Every `npe` command imports this, so it imports little."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path

from npe.errors import NpeError
from npe.options import Options
from npe.surprisal import NOUN_TAGS

_EXTRA = ("matplotlib", "nltk", "scipy")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="one stimulus a line (default: standard input)")
    add(
        "--column",
        metavar="NAME",
        help="for a table or JSONL: where the stimulus is (default: text)",
    )
    [kinds] = (option for option in fields(Options) if option.name == "kinds")
    add("--kinds", default=kinds.default, help=f"the sites to mark: {kinds.metadata['help']}")

    grammar = parser.add_argument_group("grammar (default: a small one of noun phrase ellipsis)")
    add = grammar.add_mutually_exclusive_group().add_argument
    add("--grammar", type=Path, metavar="FILE", help="a PCFG in NLTK's notation")
    add("--treebank", type=Path, metavar="PATH", help="estimate it from Penn Treebank brackets")
    add = grammar.add_argument
    add("--parents", action="store_true", help="with --treebank: mark phrases with their parents")
    add(
        "--rare",
        type=_count,
        metavar="N",
        help="with --treebank: words seen at most N times stand for unknown words (default: 1)",
    )
    add("--save-grammar", type=Path, metavar="FILE", help="write the grammar in NLTK's notation")
    add(
        "--noun-tags",
        type=lambda tags: tuple(tags.replace(",", " ").split()),
        default=NOUN_TAGS,
        metavar="TAGS",
        help=f"the categories that count as nouns (default: {','.join(NOUN_TAGS)})",
    )

    add = parser.add_argument_group("output").add_argument
    add("-o", "--output", metavar="FILE", help="write here, not to standard output")
    add("--format", choices=("text", "jsonl", "csv"), help="default: by -o's extension, or text")
    add("--plot", type=Path, metavar="FILE", help="also draw bar charts, as .png, .svg or .pdf")
    add("--parse", action="store_true", help="add each sentence's best parse")
    add("--expected", type=_count, default=0, metavar="N", help="add the N likeliest next words")
    add("--analyses", type=_count, default=0, metavar="N", help="add each prefix's N best analyses")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def run(args: Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        raise NpeError('surprisal needs its extra: in npe\'s folder, pip install ".[surprisal]"')
    from npe.cli.surprisal.job import run_job

    return run_job(args)
