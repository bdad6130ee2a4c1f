"""Stolcke's (1995) probabilistic Earley parser, one word at a time.

A state's forward probability is that of predicting its rule at its origin, times its inside
probability, so only those two factors are stored. Each word's probability is divided out as it is
scanned. Forward probabilities are then conditional on the words so far, and do not shrink as the
sentence grows.
"""

import math
from collections.abc import Collection

import numpy as np

from npe.errors import NpeError
from npe.surprisal.derivations import Analysis, Derivations
from npe.surprisal.matrices import Floats, dense_row
from npe.surprisal.states import BestStates, TotalStates
from npe.surprisal.tables import Tables

END = "</s>"
# Time grows with the cube of a sentence's length, and memory with its square.
MAX_WORDS = 200
# Dividing by anything smaller would overflow.
_SMALLEST_PROBABILITY = 1e-300


class Chart:
    """What a reader who knows the grammar believes after the words so far."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._states = TotalStates(tables)
        self._best_states = BestStates(tables)
        self._predicted_stems = np.zeros((0, tables.stem_count))
        #: The words so far, and the surprisal of each in bits.
        self.words: list[str] = []
        self.surprisal: list[float] = []
        self._predict(np.eye(1, len(tables.categories), tables.start)[0])

    def read(self, word: str, *, typed_as: str | None = None) -> float:
        """Take in one of the grammar's words and return its surprisal.

        If the word cannot come next, this raises `NpeError` and leaves the chart as it was.
        """
        place = f'word {len(self.words) + 1}, "{typed_as or word}",'
        if len(self.words) == MAX_WORDS:
            raise too_long()
        if word not in self._tables.words:
            raise NpeError(f"{place} is not in the grammar")
        probability = self.probability(word)
        if probability < _SMALLEST_PROBABILITY:
            raise NpeError(f"{place} cannot come there in this grammar")

        waiting = self._states.scan(self._tags(word) / probability, self._predicted_stems)
        forward = self._predicted_stems.take(waiting.advanced) * waiting.inside
        needed = np.bincount(waiting.category, forward, len(self._tables.categories))
        self._predict(needed.astype(float))
        self.words.append(word)
        self.surprisal.append(bits(probability))
        return self.surprisal[-1]

    def _predict(self, needed: Floats) -> None:
        """Spread the forward probability of each needed category over its left corners."""
        self._predicted: Floats = needed @ self._tables.left_corner_closure
        stems = self._tables.begun @ self._predicted
        self._predicted_stems = np.vstack([self._predicted_stems, stems])

    @property
    def log2_prefix_probability(self) -> float:
        """Log₂ of the probability that a sentence starts with the words so far."""
        return -math.fsum(self.surprisal)

    @property
    def prefix_probability(self) -> float:
        """That probability itself, which past 1,074 bits is too small for a float."""
        return math.exp2(self.log2_prefix_probability)

    @property
    def end_probability(self) -> float:
        """The probability that the sentence ends here."""
        whole = self._states.inside[-1]
        return min(1.0, float(whole[0, self._tables.start])) if self.words else 0.0

    def probability(self, word: str) -> float:
        """The probability that this word comes next."""
        if word not in self._tables.words:
            return 0.0
        return min(1.0, float(self._predicted @ self._tags(word)))

    def _tags(self, word: str) -> Floats:
        return dense_row(self._tables.lexicon, self._tables.words[word])

    def next_words(self) -> dict[str, float]:
        """The distribution of the next word, `END` included, likeliest first."""
        probabilities = (self._tables.lexicon @ self._predicted).tolist()
        words = dict(zip(self._tables.words, probabilities, strict=True))
        words[END] = words.get(END, 0.0) + self.end_probability
        return {word: p for word, p in sorted(words.items(), key=lambda entry: -entry[1]) if p > 0}

    def category_probability(self, categories: Collection[str]) -> float:
        """The probability that the next word starts one of these categories."""
        # They may start each other, so count only the outermost: solve for first visits.
        chosen = self._tables.labelled(categories)
        visits = self._tables.left_corner_closure[chosen].toarray()[:, chosen]
        return min(1.0, float(np.linalg.solve(visits.T, self._predicted[chosen]).sum()))

    def best_parse(self) -> Analysis | None:
        """The likeliest tree of the words so far as a whole sentence, if they are one."""
        if not (total := self.end_probability):
            return None
        return self._derivations().best_parse(total)

    def analyses(self, count: int = 5) -> list[Analysis]:
        """The likeliest analyses of the words so far as the start of a sentence."""
        return self._derivations().analyses(count, self._predicted_stems) if self.words else []

    def _derivations(self) -> Derivations:
        """Surprisal needs no trees, so their chart catches up only when they are asked for."""
        for tags in self._states.tags[len(self._best_states.tags) :]:
            self._best_states.scan(tags, self._predicted_stems)
        return Derivations(self._tables, self._best_states, self.words)


def bits(probability: float) -> float:
    return math.log2(1 / probability)


def too_long() -> NpeError:
    return NpeError(f"a sentence may have at most {MAX_WORDS} words; put one sentence on each line")
