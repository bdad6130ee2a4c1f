"""Time prefix probabilities side by side with genlm-grammar, and compare their values.

    pip install genlm-grammar
    python -m eval.surprisal_benchmark TREEBANK

Times are CPU seconds of this process. Each parser's set-up is timed apart from its parsing.
Two steps of genlm-grammar's set-up are replaced (see `genlm_parser`); its parsing is untouched.
"""

import argparse
import math
import sys
import time
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import accumulate, product
from typing import TypeVar
from unittest.mock import patch

import numpy as np
from genlm.grammar import CFG, Earley, Float
from genlm.grammar.linear import WeightedGraph

from npe.surprisal import Grammar, Parser, estimate

SENTENCES = [
    "The old teacher said that the students in her class had read three books about the history "
    "of the city, but I read two.",
    "When the two sisters came home from the market with a bag of apples, their mother took the "
    "biggest and gave some to us.",
    "Many people who live near the river have small boats, and a few of them will let you use "
    "theirs if you ask first.",
]
TOLERANCE_BITS = 1e-6

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def genlm_parser(grammar: Grammar) -> Earley:
    """genlm-grammar's parser for prefixes, set up as its own `EarleyLM` does."""
    words = {s.word for rule in grammar.rules for s in rule.rhs if not isinstance(s, str)}
    # Its categories and words share one name space, where "TO" could be either.
    rules = CFG(R=Float, S=f"category {grammar.start}", V=words)
    for rule, probability in grammar.rules.items():
        rhs = [f"category {s}" if isinstance(s, str) else s.word for s in rule.rhs]
        rules.add(probability, f"category {rule.lhs}", *rhs)
    # Its set-up sums over the unheard rest of the sentence with `agenda`, which on a treebank
    # grammar stops at an iteration limit, several bits short. Its other solver converges.
    with (
        patch.object(CFG, "agenda", CFG.naive_bottom_up),
        patch.object(WeightedGraph, "_closure", closure_by_inversion),
    ):
        return Earley(rules.prefix_grammar)


def closure_by_inversion(
    graph: WeightedGraph, edges: object, block: Iterable[Hashable]
) -> dict[tuple[Hashable, Hashable], float]:
    """The values of genlm-grammar's own unary closure, which takes over ten minutes in Python."""
    nodes = list(block)
    step = np.array([[graph.E[i, k] for k in nodes] for i in nodes])
    closure = np.linalg.inv(np.eye(len(nodes)) - step)
    return dict(zip(product(nodes, nodes), closure.ravel().tolist(), strict=True))


def genlm_prefix_bits(parser: Earley, words: list[str]) -> list[float]:
    parser.clear_cache()
    # Each prefix reuses the cached chart of the one before.
    return [-math.log2(parser(words[:end])) for end in range(1, len(words) + 1)]


def main() -> int:
    options = argparse.ArgumentParser(description="Compare npe surprisal with genlm-grammar.")
    options.add_argument("treebank", help="a file or folder of Penn Treebank brackets")
    grammar = estimate(options.parse_args().treebank)
    ours, our_setup = timed(partial(Parser, grammar))
    theirs, their_setup = timed(partial(genlm_parser, grammar))
    print(f"{len(grammar.rules)} rules; set-up: npe {our_setup:.2f} s, genlm {their_setup:.2f} s")

    print("words  npe (s)  genlm (s)  ratio  largest difference (bits)")
    differences = []
    for sentence in SENTENCES:
        chart, our_time = timed(partial(ours.chart, sentence))
        their_bits, their_time = timed(partial(genlm_prefix_bits, theirs, chart.words))
        pairs = zip(accumulate(chart.surprisal), their_bits, strict=True)
        differences.append(max(abs(mine - other) for mine, other in pairs))
        print(
            f"{len(chart.words):5}  {our_time:7.3f}  {their_time:9.2f}  "
            f"{their_time / our_time:5.0f}  {differences[-1]:.1e}",
            flush=True,
        )
    return int(max(differences) > TOLERANCE_BITS)


if __name__ == "__main__":
    sys.exit(main())
