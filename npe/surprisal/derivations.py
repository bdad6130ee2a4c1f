"""The likeliest trees of a sentence, or of its start, read off the best-derivation chart.

An analysis of a prefix shows the structure that the words so far have built, and sums over what
is yet to be heard: the rest of each open phrase, and the larger phrases that it may turn out to
begin. So the analyses of a prefix exclude each other, and their probabilities add up to 1.
"""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count as serial_numbers
from typing import NamedTuple

import numpy as np

from npe.surprisal.matrices import Floats, dense_row, max_product, row_entries
from npe.surprisal.rule import Terminal
from npe.surprisal.states import BestStates
from npe.surprisal.tables import Tables

_PENN_BRACKETS = str.maketrans({"(": "-LRB-", ")": "-RRB-"})
_STILL_OPEN = " ...)"


@dataclass(frozen=True)
class Analysis:
    """A tree in Penn brackets, and its probability given the words. `...` ends an open phrase."""

    tree: str
    probability: float


class _Way(NamedTuple):
    """One way to build a part of a tree: from literal text and smaller parts, left to right."""

    best: float
    pieces: tuple["_Piece", ...]


#: A method that lists the ways to build a part, and its arguments.
_Part = tuple[Callable[..., Iterator[_Way]], tuple[int, ...]]
_Piece = str | _Part


class Derivations:
    def __init__(self, tables: Tables, states: BestStates, words: list[str]) -> None:
        self._tables, self._states, self._words = tables, states, words

    def best_parse(self, sentence_probability: float) -> Analysis:
        whole = (self._category, (self._tables.start, 0, len(self._words)))
        [best] = _likeliest(whole, 1)
        return Analysis(best.tree, min(1.0, best.probability / sentence_probability))

    def analyses(self, count: int, predicted_stems: Floats) -> list[Analysis]:
        self._score_open_phrases(predicted_stems)
        return _likeliest((self._goal, (self._tables.start, 0)), count)

    def _score_open_phrases(self, predicted_stems: Floats) -> None:
        """From the last word back, the best score of each open phrase and goal at each origin."""
        tables, length = self._tables, len(self._words)
        self._begun = tables.begun.T.tocsr()
        self._open_scores = np.zeros((length, len(tables.categories)))
        self._goal_scores = np.zeros_like(self._open_scores)
        self._open_scores[-1] = self._states.tags[-1]
        stems = np.zeros((length, tables.stem_count))
        for origin in reversed(range(length)):
            self._open_scores[origin] += max_product(self._begun, stems[origin])
            goals = max_product(tables.left_corner_closure, self._open_scores[origin])
            self._goal_scores[origin] = goals
            waiting = self._states.waiting(origin, predicted_stems)
            scores = waiting.inside * goals[waiting.category]
            np.maximum.at(stems.ravel(), waiting.advanced, scores)

    def _goal(self, category: int, origin: int) -> Iterator[_Way]:
        """A needed category, which some chain of left corners links to an open phrase."""
        corners, weights = row_entries(self._tables.left_corner_closure, category)
        for corner, weight in zip(corners.tolist(), weights, strict=True):
            score = weight * self._open_scores[origin, corner]
            phrase = (self._open_phrase, (corner, origin))
            if corner == category:
                yield _Way(score, (phrase,))
            else:
                yield _Way(score, (self._bracket(category), phrase, _STILL_OPEN))

    def _open_phrase(self, category: int, origin: int) -> Iterator[_Way]:
        """The last word's tag, or finished children and then a goal that holds the last word."""
        if origin == len(self._words) - 1:
            yield self._word(category, origin)
        stems, weights = row_entries(self._begun, category)
        done, needed = self._tables.shorter[stems], self._tables.last[stems]
        for split in range(origin + 1, len(self._words)):
            scores = weights * self._inside(origin, split)[done] * self._goal_scores[split, needed]
            for i in np.flatnonzero(scores):
                children = (self._stem, (done[i], origin, split)), (self._goal, (needed[i], split))
                yield _Way(scores[i], (self._bracket(category), *children, _STILL_OPEN))

    def _category(self, category: int, origin: int, end: int) -> Iterator[_Way]:
        if end == origin + 1:
            yield self._word(category, origin)
        inside = self._inside(origin, end)
        for rules in self._tables.unary, self._tables.finished:
            stems, weights = row_entries(rules, category)
            scores = weights * inside[stems]
            for i in np.flatnonzero(scores):
                children = (self._stem, (stems[i], origin, end))
                yield _Way(scores[i], (self._bracket(category), children, ")"))

    def _stem(self, stem: int, origin: int, end: int) -> Iterator[_Way]:
        shorter, last = self._tables.shorter[stem], self._tables.last[stem]
        if shorter < 0:
            yield from self._category(stem, origin, end)
            return
        for split in range(origin + 1, end):
            score = self._inside(origin, split)[shorter] * self._inside(split, end)[last]
            left, right = (shorter, origin, split), (last, split, end)
            yield _Way(score, ((self._stem, left), (self._stem, right)))

    def _word(self, tag: int, position: int) -> _Way:
        leaf = " " + self._words[position].translate(_PENN_BRACKETS)
        is_bare = isinstance(self._tables.categories[tag], Terminal)
        pieces = (leaf,) if is_bare else (self._bracket(tag), leaf, ")")
        return _Way(self._states.tags[position][tag], pieces)

    def _bracket(self, category: int) -> str:
        return f" ({self._tables.categories[category]}"

    def _inside(self, origin: int, end: int) -> Floats:
        return dense_row(self._states.inside[end], origin)


def _likeliest(whole: _Part, count: int) -> list[Analysis]:
    """The best trees in order: build the best, and queue each single departure from it."""

    @cache
    def ways(part: _Part) -> list[_Way]:
        list_ways, arguments = part
        possible = (way for way in list_ways(*arguments) if way.best > 0)
        return heapq.nlargest(count, possible, key=lambda way: way.best)

    found: list[Analysis] = []
    serial = serial_numbers()
    queue = [(-way.best, next(serial), "", way.pieces) for way in ways(whole)]
    while queue and len(found) < count:
        cost, _, text, pending = heapq.heappop(queue)
        while pending:
            piece, pending = pending[0], pending[1:]
            if isinstance(piece, str):
                text += piece
                continue
            best, *others = ways(piece)
            for other in others:
                worse = cost * (other.best / best.best)
                heapq.heappush(queue, (worse, next(serial), text, other.pieces + pending))
            pending = best.pieces + pending
        found.append(Analysis(text.lstrip(), min(1.0, float(-cost))))
    return found
