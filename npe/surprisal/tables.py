"""A grammar as the arrays that the parser works on.

Dotted rules that have the same symbols before the dot move through a sentence together, so
they share one *stem*: `NP -> Det N .` and `NP -> Det N . PP` are both the stem `Det N`. Stems form
a trie. The stem of a single category has that category's number.
"""

from collections import defaultdict
from collections.abc import Collection

import numpy as np
from scipy import sparse

from npe.surprisal.grammar import Grammar
from npe.surprisal.matrices import Entry, closure, matrix
from npe.surprisal.rule import Symbol, Terminal


class Tables:
    def __init__(self, grammar: Grammar) -> None:
        # A word inside a longer rule gets a category of its own, which trees do not show.
        inline = [s for rule in grammar.rules if len(rule.rhs) > 1 for s in rule.rhs]
        inline_words = list(dict.fromkeys(s for s in inline if isinstance(s, Terminal)))
        self.categories: list[Symbol] = [
            *dict.fromkeys(r.lhs for r in grammar.rules),
            *inline_words,
        ]
        number = {category: i for i, category in enumerate(self.categories)}
        size = len(number)
        self.start = number[grammar.start]
        self.words = {terminal.word: i for i, terminal in enumerate(inline_words)}

        lexical: list[Entry] = [(i, number[word], 1.0) for i, word in enumerate(inline_words)]
        unary: list[Entry] = []
        left_corner: list[Entry] = []
        finished: list[Entry] = []
        begun: list[Entry] = []
        stems: dict[tuple[int, int], int] = {}
        for rule, probability in grammar.rules.items():
            lhs, (first, *rest) = number[rule.lhs], rule.rhs
            if isinstance(first, Terminal) and not rest:
                word = self.words.setdefault(first.word, len(self.words))
                lexical.append((word, lhs, probability))
                continue
            stem = number[first]
            left_corner.append((lhs, stem, probability))
            for symbol in rest:
                stem = stems.setdefault((stem, number[symbol]), size + len(stems))
                begun.append((stem, lhs, probability))
            (finished if rest else unary).append((lhs, stem, probability))

        self.stem_count = size + len(stems)
        #: Each stem is a shorter stem and a last category (the shorter one is -1 if empty).
        self.shorter, self.last = np.array([*((-1, i) for i in range(size)), *stems]).T
        #: [stem, longer]: whether one more category turns the first into the second.
        self.longer = matrix(
            [(shorter, stem, 1.0) for (shorter, _), stem in stems.items()],
            self.stem_count,
            self.stem_count,
        )
        #: [word, X]: the probability of X -> word.
        self.lexicon = matrix(lexical, len(self.words), size)
        #: [X, Y]: the probability of X -> Y.
        self.unary = matrix(unary, size, size)
        #: [X, Y]: the total probability of the rules X -> Y ...
        self.left_corner = matrix(left_corner, size, size)
        #: [X, stem]: the probability of X -> stem, for stems of two or more.
        self.finished = matrix(finished, size, self.stem_count)
        #: [stem, X]: the total probability of the rules X -> stem ..., for stems of two or more.
        self.begun = matrix(begun, self.stem_count, size)

        #: Stolcke's R_U and R_L.
        self.unary_closure: sparse.csr_array = closure(self.unary)
        self.left_corner_closure: sparse.csr_array = closure(self.left_corner)
        #: Whether a category can cover more than one word.
        self.is_phrase = self.unary_closure @ self.finished.sum(axis=1) > 0

        self._by_label: dict[str, list[int]] = defaultdict(list)
        for category, i in number.items():
            if isinstance(category, str):
                for label in {category, category.partition("^")[0]}:
                    self._by_label[label].append(i)

    def labelled(self, labels: Collection[str]) -> list[int]:
        """The categories with these labels, with or without a parent's: `NP` finds `NP^S`."""
        return sorted({i for label in labels for i in self._by_label.get(label, [])})
