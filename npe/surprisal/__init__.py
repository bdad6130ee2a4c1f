"""Word-by-word surprisal under a probabilistic context-free grammar.

Needs the extra `surprisal`. Names load on first use, so that `npe --help` pays nothing for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from npe.surprisal.chart import END, Chart
    from npe.surprisal.derivations import Analysis
    from npe.surprisal.grammar import Grammar
    from npe.surprisal.parser import Parser, Row, Sentence
    from npe.surprisal.treebank import estimate

__all__ = ["END", "Analysis", "Chart", "Grammar", "Parser", "Row", "Sentence", "estimate"]

NOUN_TAGS = ("N", "NN", "NNS", "NNP", "NNPS")

_MODULES = {
    "END": "chart",
    "Analysis": "derivations",
    "Chart": "chart",
    "Grammar": "grammar",
    "Parser": "parser",
    "Row": "parser",
    "Sentence": "parser",
    "estimate": "treebank",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
