"""The command line. Nothing slow is imported until a subcommand runs."""

import argparse
from collections.abc import Callable
from dataclasses import fields
from typing import Any, NoReturn

from npe.cli import resolve, surprisal, tag
from npe.cli.messages import complain
from npe.formats import registry
from npe.options import Options

MAX_COUNT = 1000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see {self.prog} --help)")
        self.exit(2)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print("npe", version("npe"))
        parser.exit()


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="npe", description="Find English noun phrase ellipsis and say which noun is missing."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add_command(name: str, summary: str, run: Callable[..., Any]) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=f"Print {summary}.")
        command.set_defaults(run=run)
        return command

    _add_tag(add_command("tag", "each ellipsis with its antecedent", tag.run))
    _add_resolve(add_command("resolve", "the input with its gaps filled", resolve.run))
    surprisal.add_arguments(add_command("surprisal", "how surprising each word is", surprisal.run))
    return parser


def _add_tag(parser: argparse.ArgumentParser) -> None:
    _add_input(parser)
    output = parser.add_argument_group("output")
    output.add_argument(
        "-o", "--output", metavar="FILE", help="write here (a folder for brat), not to the screen"
    )
    output.add_argument(
        "--format", choices=registry.WRITERS, help="default: by the extension of -o, or text"
    )
    output.add_argument(
        "--group-by",
        metavar="NAME",
        help="a summary with totals by a column, a key, speaker, source or folder",
    )
    output.add_argument(
        "--explain", action="store_true", help="give the reasons and the other readings"
    )
    _add_analysis(parser)


def _add_resolve(parser: argparse.ArgumentParser) -> None:
    _add_input(parser)
    output = parser.add_argument_group("output")
    output.add_argument(
        "-o", "--output", metavar="FILE", help="write here; a folder gets a copy of each input"
    )
    _add_analysis(parser)


def _add_input(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("input")
    group.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders (default: standard input)"
    )
    group.add_argument(
        "--input-format", choices=registry.READERS, help="default: by the extension, or text"
    )
    group.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="such as cp1250 or mac-roman (default: UTF-8, UTF-16 or Windows-1252)",
    )
    group.add_argument(
        "--column", metavar="NAME", help="the column or JSON key with the text (default: text)"
    )
    group.add_argument(
        "--lines", action="store_true", help="make each line of plain text a document"
    )
    group.add_argument(
        "--context-lines",
        type=_count_from(0),
        default=0,
        metavar="N",
        help="the N lines, rows or records before each may supply its antecedents",
    )


def _add_analysis(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("analysis")
    for option in fields(Options):
        flag = "--" + option.name.replace("_", "-")
        group.add_argument(flag, default=option.default, **option.metadata)
    group.add_argument(
        "--neural-model", metavar="DIR", help="as --neural, with the model in this folder"
    )
    group.add_argument(
        "-j",
        "--jobs",
        type=_count_from(1),
        metavar="N",
        help="processes to use (default: all cores)",
    )


def _encoding(name: str) -> str:
    try:
        b"\xff".decode(name, "replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(
            f"{name!r} is not the name of an encoding, such as cp1250, latin2 or mac-roman"
        ) from None
    return name


def _count_from(least: int) -> Callable[[str], int]:
    def count(value: str) -> int:
        if not value.isdecimal() or not least <= int(value) <= MAX_COUNT:
            raise argparse.ArgumentTypeError(
                f"expected a whole number from {least} to {MAX_COUNT}, not {value!r}"
            )
        return int(value)

    return count
