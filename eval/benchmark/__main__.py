"""Print the table of speed and memory, in Markdown, a row at a time."""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from eval.benchmark.processes import ProcessError
from eval.benchmark.rows import ROWS, Bench, Row
from eval.corpora import DEFAULT_CORPORA

TEST_LABELS = Path(__file__).parents[2] / "data" / "labels" / "test-noun.jsonl"


def main(argv: Sequence[str] | None = None) -> int:
    args = _parse(argv)
    _print(Row("", "Measured"))
    _print(Row("---", "---"))
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), args.words, args.corpora, args.labelled)
        try:
            for name in args.rows:
                for row in ROWS[name](bench):
                    _print(row)
        except ProcessError as error:
            print(f"benchmark: {error}", file=sys.stderr)
            return 1
    return 0


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m eval.benchmark", description=__doc__)
    add = parser.add_argument
    add("--corpora", type=Path, default=DEFAULT_CORPORA, metavar="DIR", help="the public corpora")
    add("--words", type=int, default=1_000_000, metavar="N", help="default: %(default)s")
    add("--labelled", type=Path, default=TEST_LABELS, metavar="PATH", help="for the row accuracy")
    add(
        "--rows",
        nargs="+",
        choices=ROWS,
        default=[name for name in ROWS if name != "neural" or find_spec("torch")],
        metavar="ROW",
        help=f"any of {', '.join(ROWS)} (default: all; neural only if it is installed)",
    )
    return parser.parse_args(argv)


def _print(row: Row) -> None:
    print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    sys.exit(main())
