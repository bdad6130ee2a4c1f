"""Refit everything in npe/scoring/weights, or only some steps of that."""

import argparse
from pathlib import Path

from eval.corpora import DEFAULT_CORPORA
from eval.files import DataError
from eval.train.steps import STEPS, Refit
from npe.errors import NpeError


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m eval.train",
        description=__doc__,
        epilog="\n".join(f"{name:10}{step.__doc__}" for name, step in STEPS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help="default: all, in order")
    parser.add_argument("--corpora", type=Path, default=DEFAULT_CORPORA, metavar="DIR")
    parser.add_argument(
        "--work",
        type=Path,
        default=Path("build/train"),
        metavar="DIR",
        help="keeps what passes between steps (default: %(default)s)",
    )
    args = parser.parse_args()
    if unknown := [name for name in args.steps if name not in STEPS]:
        parser.error(f"no step {unknown[0]!r}; the steps are {', '.join(STEPS)}")
    args.work.mkdir(parents=True, exist_ok=True)
    refit = Refit(args.corpora, args.work)
    try:
        for name in args.steps or STEPS:
            print(f"== {name}", flush=True)
            STEPS[name](refit)
    except (DataError, NpeError, OSError) as error:
        raise SystemExit(f"eval.train: {error}") from None


if __name__ == "__main__":
    main()
