"""The command line of `python -m eval`."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import get_args

from eval.corpora import DEFAULT_CORPORA
from eval.corpora.noel import Films
from eval.gold import KINDS
from npe.options import RULES, Options

CURATED_TEST = Path(__file__).parents[1] / "data" / "curated" / "test.txt"


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m eval", description="Score ellipsis detection and resolution."
    )
    data = parser.add_argument_group("data").add_argument
    data("paths", nargs="*", type=Path, metavar="PATH", help="default: the curated test split")
    data(
        "--corpora",
        type=Path,
        default=DEFAULT_CORPORA,
        metavar="DIR",
        help="the public corpora that label files refer to (default: %(default)s)",
    )
    data("--films", choices=get_args(Films), default="test", help="of NoEl (default: test)")
    data("--kinds", type=_some_of(KINDS), help=f"of {','.join(KINDS)} (default: all labelled)")

    system = parser.add_argument_group("systems").add_argument
    system(
        "--rules",
        type=_some_of((*RULES, "none")),
        default=("default", "paper"),
        help=f"of {','.join(RULES)}, or none (default: default,paper)",
    )
    system("--neural", action="store_true", help="add the neural tier, as the system 'neural'")
    system("--neural-model", metavar="DIR", help="the same, with the language model in DIR")
    system(
        "--predictions",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="add another system's JSONL, named after the file; may be repeated",
    )
    system("--model", metavar="NAME_OR_DIR", help="another English spaCy pipeline")
    system("--min-score", type=float, default=Options.min_score, metavar="X")
    system("--min-confidence", type=float, default=Options.min_confidence, metavar="X")

    output = parser.add_argument_group("output")
    output.add_argument("--json", action="store_true", help="print the figures as JSON")
    output.add_argument("--gold-sites", action="store_true", help="score resolution alone")
    mode = output.add_mutually_exclusive_group().add_argument
    mode("--compare", nargs=2, metavar="SYSTEM", help="add a paired bootstrap test")
    mode("--errors", action="store_true", help="list the errors instead")
    mode("--texts", action="store_true", help="print the texts as JSONL, for another system")
    mode("--studies", type=Path, metavar="PLOT", help="run the paper's studies; plot to this file")

    arguments = parser.parse_intermixed_args(argv)
    arguments.paths = arguments.paths or [CURATED_TEST]
    arguments.neural = arguments.neural_model or arguments.neural
    if arguments.errors and arguments.json:
        parser.error("--errors prints tab-separated lines, not JSON")
    if arguments.gold_sites and (arguments.predictions or arguments.studies):
        parser.error("--gold-sites runs npe's resolver, so not with --predictions or --studies")
    if (arguments.studies or arguments.texts) and len(arguments.paths) > 1:
        parser.error("--studies and --texts take one data set")
    return arguments


def _some_of(choices: Sequence[str]) -> Callable[[str], list[str]]:
    def names(text: str) -> list[str]:
        asked = [name.strip() for name in text.split(",")]
        if not set(asked) <= set(choices):
            raise argparse.ArgumentTypeError(f"{text!r} is not some of {','.join(choices)}")
        return asked

    return names
