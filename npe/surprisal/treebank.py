"""Estimate a grammar from Penn Treebank brackets, by relative frequency."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from nltk import Tree

from npe.errors import NpeError
from npe.formats.files.sources import find_sources
from npe.surprisal.files import read_file
from npe.surprisal.grammar import Grammar
from npe.surprisal.rule import Rule, Symbol, Terminal
from npe.surprisal.unknown import word_classes

ROOT = "ROOT"
_ROOT_LABELS = {"", "ROOT", "TOP"}
_EMPTY_CATEGORY = "-NONE-"
# NLTK's grammar notation cannot spell these tags.
_TAG_NAMES = {
    ".": "PERIOD",
    ",": "COMMA",
    ":": "COLON",
    "``": "LQUOTE",
    "''": "RQUOTE",
    "$": "DOLLAR",
    "#": "HASH",
    "-LRB-": "LRB",
    "-RRB-": "RRB",
    "PRP$": "PRPS",
    "WP$": "WPS",
}
# From 3.10, NLTK would take a backslash before a bracket for an escape.
_WORD = r"[^\s()]+"
# No sentence nests deeper, and counting a tree's rules recurses. Older NLTK sets no limit itself.
_MAX_DEPTH = 400
# Older releases of the Penn Treebank open each file with a notice in lines that start *x*.
_COMMENT = re.compile(r"^(?:#|\*x\*).*", re.MULTILINE)


def estimate(treebank: str | Path, *, parents: bool = False, rare: int = 1) -> Grammar:
    """The maximum-likelihood grammar of a file or folder of bracketed trees.

    `parents` marks each phrase with its parent's category, as in `NP^S`. Words seen at most
    `rare` times are counted as their unknown-word class.
    """
    counts: Counter[Rule] = Counter()
    for tree in _read_trees(Path(treebank)):
        children = list(tree) if tree.label() in _ROOT_LABELS else [tree]
        _count_rules(Tree(ROOT, children), None, parents, counts)
    if not counts:
        raise NpeError(f"{treebank}: found no trees in brackets, such as (S (NP (NN rain)) ...)")
    counts = _with_word_classes(counts, rare)
    totals: Counter[str] = Counter()
    for rule, count in counts.items():
        totals[rule.lhs] += count
    return Grammar(ROOT, {rule: count / totals[rule.lhs] for rule, count in counts.items()})


def _read_trees(treebank: Path) -> Iterator[Tree]:
    for source in find_sources([str(treebank)]):
        text = _COMMENT.sub("", read_file(source))
        if source.folder and not text.lstrip().startswith("("):
            continue  # A licence or a README.
        for start, end in _tree_spans(text):
            try:
                yield Tree.fromstring(text[start:end], node_pattern=_WORD, leaf_pattern=_WORD)
            except ValueError as error:
                line = text.count("\n", 0, start) + 1
                raise NpeError(
                    f"{source.name}:{line}: not a tree with balanced brackets"
                ) from error


def _tree_spans(text: str) -> Iterator[tuple[int, int]]:
    """Cut where the brackets balance, since NLTK reads one tree at a time."""
    depth = start = 0
    for token in re.finditer(rf"[()]|{_WORD}", text):
        if depth == 0:
            start = token.start()
        depth += (token[0] == "(") - (token[0] == ")")
        if not 0 < depth <= _MAX_DEPTH:
            yield start, token.end()
    if depth > 0:
        yield start, len(text)


def _count_rules(
    tree: Tree, parent: str | None, annotate: bool, counts: Counter[Rule]
) -> str | None:
    """Count the rules of a tree, and return its category, or None if it has no words."""
    if tree.label() == _EMPTY_CATEGORY:
        return None
    category = _category(tree.label())
    rhs: list[Symbol] = []
    for child in tree:
        if isinstance(child, str):
            rhs.append(Terminal(child))
        elif child_category := _count_rules(child, category, annotate, counts):
            rhs.append(child_category)
    if not rhs:
        return None
    is_phrase = any(isinstance(symbol, str) for symbol in rhs)
    lhs = f"{category}^{parent}" if annotate and parent and is_phrase else category
    counts[Rule(lhs, tuple(rhs))] += 1
    return lhs


@cache
def _category(label: str) -> str:
    """A label without function tags and indices (NP-SBJ-1, NP=2), as NLTK can read it back."""
    bare = label if label.startswith("-") else re.split(r"(?<=.)[-=|]", label)[0]
    spelled = re.sub(r"\W", lambda match: f"_{ord(match[0]):X}", bare)
    return _TAG_NAMES.get(bare, spelled or "X")


def _with_word_classes(counts: Counter[Rule], rare: int) -> Counter[Rule]:
    frequency: Counter[Symbol] = Counter()
    for rule, count in counts.items():
        for symbol in rule.rhs:
            frequency[symbol] += count

    def classed(symbol: Symbol) -> Symbol:
        if isinstance(symbol, str):
            return symbol
        # NLTK's notation has no way to write a word with both kinds of quote.
        if frequency[symbol] <= rare or {"'", '"'} <= set(symbol.word):
            return Terminal(word_classes(symbol.word)[0])
        return symbol

    result: Counter[Rule] = Counter()
    for rule, count in counts.items():
        result[Rule(rule.lhs, tuple(map(classed, rule.rhs)))] += count
    return result
