"""A probabilistic context-free grammar, and NLTK's notation for it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from nltk.grammar import Nonterminal, read_grammar, standard_nonterm_parser

from npe.errors import NpeError
from npe.formats.files.output import open_output
from npe.formats.files.sources import Source
from npe.surprisal.checks import checked
from npe.surprisal.files import read_file
from npe.surprisal.rule import Rule, Terminal

SHIPPED_GRAMMAR = Path(__file__).with_name("ellipsis.pcfg")


@dataclass(frozen=True, repr=False)
class Grammar:
    """Rules with their probabilities. Making one checks that it is a distribution on sentences."""

    start: str
    rules: Mapping[Rule, float]

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", checked(self.start, self.rules))

    @classmethod
    def from_string(cls, text: str) -> Self:
        """Read NLTK's notation: `NP -> Det N [0.9] | 'she' [0.1]`."""
        try:
            start, productions = read_grammar(
                text.splitlines(), standard_nonterm_parser, probabilistic=True
            )
        except ValueError as error:
            problem = re.sub(r"\n(.*)", r" (\1)", str(error))
            raise NpeError(f"{problem}; a rule looks like NP -> 'the' N [0.5]") from error
        rules: dict[Rule, float] = defaultdict(float)
        for production in productions:
            rhs = tuple(
                str(symbol) if isinstance(symbol, Nonterminal) else Terminal(symbol)
                for symbol in production.rhs()
            )
            rules[Rule(str(production.lhs()), rhs)] += production.prob()
        return cls(str(start), rules)

    @classmethod
    def load(cls, path: str | Path = SHIPPED_GRAMMAR) -> Self:
        """Read a grammar file; by default, the small grammar of noun phrase ellipsis."""
        text = read_file(Source(Path(path)))
        try:
            return cls.from_string(text)
        except NpeError as error:
            raise NpeError(f"{path}: {error}") from error

    def to_string(self) -> str:
        """The grammar in NLTK's notation, each symbol's likeliest rules first."""
        rules = sorted(self.rules.items(), key=lambda entry: (entry[0].lhs, -entry[1]))
        # NLTK does not read exponents.
        lines = (f"{rule} [{np.format_float_positional(p, trim='0')}]\n" for rule, p in rules)
        return f"%start {self.start}\n" + "".join(lines)

    def save(self, path: str | Path) -> None:
        with open_output(Path(path)) as stream:
            stream.write(self.to_string())

    def __repr__(self) -> str:
        return f"<Grammar of {len(self.rules)} rules, starting at {self.start}>"
