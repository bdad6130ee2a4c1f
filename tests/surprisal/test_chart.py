"""The parser against values worked on paper, and against a slow computation with no chart."""

import math
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import Tree

from npe.errors import NpeError
from npe.surprisal import END, Grammar, Parser
from npe.surprisal.chart import MAX_WORDS
from npe.surprisal.rule import Rule, Terminal

ATTACHMENT = """
NP -> Det N [0.75] | NP PP [0.25]
PP -> 'in' NP [1.0]
Det -> 'a' [1.0]
N -> 'box' [0.8] | 'van' [0.2]
"""


def parser_of(rules):
    return Parser(Grammar.from_string(rules))


@pytest.mark.parametrize(
    ("prefix", "probability"),
    [
        ("a", 1),
        ("a box", 0.8),
        ("a box in", 0.8 * 0.25),
        ("a box in a van", 0.8 * 0.25 * 0.2),
        # Either open noun phrase may take the second "in".
        ("a box in a van in", 0.8 * 0.25 * 0.2 * (1 - 0.75**2)),
    ],
)
def test_left_recursion(prefix, probability):
    assert parser_of(ATTACHMENT).chart(prefix).prefix_probability == pytest.approx(probability)


def test_unary_cycle():
    parser = parser_of("A -> B [0.5] | 'a' [0.5]\nB -> A [0.5] | 'b' [0.5]")
    assert parser.chart().next_words() == pytest.approx({"a": 2 / 3, "b": 1 / 3})
    best = parser.chart("b").best_parse()
    assert (best.tree, best.probability) == ("(A (B b))", pytest.approx(0.75))


def test_competing_analyses():
    parser = parser_of("""
        S -> NP VP [1.0]
        NP -> 'old' N [0.8] | Group [0.2]
        Group -> 'old' [1.0]
        VP -> V 'boats' [1.0]
        N -> 'man' [1.0]
        V -> 'man' [0.5] | 'sail' [0.5]
    """)
    chart = parser.chart("old man")
    assert [(analysis.tree, analysis.probability) for analysis in chart.analyses()] == [
        ("(S (NP old (N man) ...) ...)", pytest.approx(8 / 9)),
        ("(S (NP (Group old)) (VP (V man) ...) ...)", pytest.approx(1 / 9)),
    ]
    assert chart.best_parse() is None
    assert chart.read("boats") == pytest.approx(math.log2(9))


def test_categories_that_start_each_other_count_once():
    chart = parser_of(ATTACHMENT).chart("a box")
    assert chart.category_probability(["PP"]) == pytest.approx(0.25)
    parser = parser_of("S -> N [0.3] | 'x' [0.7]\nN -> N N [0.4] | NN [0.6]\nNN -> 'y' [1.0]")
    assert parser.chart().category_probability(["N", "NN"]) == pytest.approx(0.3)


def test_no_underflow_in_a_hundred_unlikely_words():
    parser = parser_of("S -> S W [0.5] | W [0.5]\nW -> 'rare' [0.000001] | 'usual' [0.999999]")
    chart = parser.chart(["rare"] * 100)
    assert chart.log2_prefix_probability == pytest.approx(100 * math.log2(1e-6) - 99)
    assert chart.best_parse().probability == pytest.approx(1)
    assert sum(analysis.probability for analysis in chart.analyses()) == pytest.approx(1)


def test_equally_likely_trees_do_not_stall_the_search():
    chart = parser_of("S -> S S [0.5] | 'a' [0.5]").chart(["a"] * 31)
    catalan = math.comb(60, 30) // 31
    assert chart.best_parse().probability * catalan == pytest.approx(1)
    assert len({analysis.tree for analysis in chart.analyses(5)}) == 5


@pytest.mark.parametrize(
    ("word", "problem"), [("cat", "is not in the grammar"), ("in", "cannot come there")]
)
def test_a_refused_word_leaves_the_chart_usable(word, problem):
    chart = parser_of(ATTACHMENT).chart("a")
    with pytest.raises(NpeError, match=f'word 2, "{word}", {problem}'):
        chart.read(word)
    assert chart.read("van") == pytest.approx(math.log2(5))


def test_length_limit():
    chart = parser_of("S -> 'a' S [0.5] | 'a' [0.5]").chart(["a"] * MAX_WORDS)
    with pytest.raises(NpeError, match=f"at most {MAX_WORDS} words"):
        chart.read("a")


# Random grammars have left recursion, unary cycles and words inside long rules.
CATEGORIES = ["S", "A", "B"]
WORDS = ["x", "y", "z"]
terminals = st.sampled_from(WORDS).map(Terminal)
right_sides = st.lists(
    st.sampled_from(CATEGORIES * 3 + [*map(Terminal, WORDS)]), min_size=1, max_size=3
)


@st.composite
def grammars(draw):
    rules = defaultdict(float)
    for lhs in CATEGORIES:
        # With at most three children a rule, this share of word rules makes trees finite.
        rules[Rule(lhs, (draw(terminals),))] += 0.7
        others = draw(st.lists(st.tuples(right_sides, st.integers(1, 9)), min_size=2, max_size=4))
        for rhs, weight in others:
            rules[Rule(lhs, tuple(rhs))] += 0.3 * weight / sum(w for _, w in others)
    return Grammar("S", rules)


class SlowParser:
    """Iterates the defining equations on substrings until they settle."""

    def __init__(self, grammar, combine=sum):
        self.rules, self.combine = grammar.rules, combine
        self.solved = {}

    def symbol(self, symbol, words, is_prefix=False):
        """The probability that the symbol yields these words, or words that start with them."""
        if isinstance(symbol, Terminal):
            return float(words == (symbol.word,))
        if (words, is_prefix) not in self.solved:
            values = self.solved[words, is_prefix] = dict.fromkeys(CATEGORIES, 0.0)
            for _ in range(25):
                for lhs in CATEGORIES:
                    values[lhs] = self.combine(
                        p * self.sequence(rule.rhs, words, is_prefix)
                        for rule, p in self.rules.items()
                        if rule.lhs == lhs
                    )
        return self.solved[words, is_prefix][symbol]

    def sequence(self, symbols, words, is_prefix):
        first, *rest = symbols
        ways = [self.symbol(first, words, is_prefix) if is_prefix or not rest else 0.0]
        for split in range(1, len(words) if rest else 0):
            left = self.symbol(first, words[:split])
            ways.append(left * self.sequence(rest, words[split:], is_prefix))
        return self.combine(ways)


@st.composite
def parsed_prefixes(draw):
    grammar = draw(grammars())
    chart = Parser(grammar).chart()
    for _ in range(draw(st.integers(2, 5))):
        if possible := sorted(chart.next_words().keys() - {END}):
            chart.read(draw(st.sampled_from(possible)))
    return grammar, chart


def tree_probability(grammar, tree):
    return math.prod(
        grammar.rules[
            Rule(
                node.label(), tuple(Terminal(c) if isinstance(c, str) else c.label() for c in node)
            )
        ]
        for node in tree.subtrees()
    )


def close_to(value):
    return pytest.approx(value, rel=1e-9, abs=0)


seeded = settings(derandomize=True, deadline=None, max_examples=60)


@seeded
@given(parsed_prefixes())
def test_prefix_and_next_word_probabilities(case):
    grammar, chart = case
    slow, words = SlowParser(grammar), tuple(chart.words)
    prefix = slow.symbol("S", words, is_prefix=True)
    assert chart.prefix_probability == close_to(prefix)
    following = {word: slow.symbol("S", (*words, word), is_prefix=True) for word in WORDS}
    following[END] = slow.symbol("S", words)
    assert chart.next_words() == close_to({w: p / prefix for w, p in following.items() if p})


@seeded
@given(parsed_prefixes())
def test_best_parse(case):
    grammar, chart = case
    words, best = tuple(chart.words), chart.best_parse()
    highest = SlowParser(grammar, max).symbol("S", words)
    assert (best is None) == (highest == 0)
    if best:
        tree = Tree.fromstring(best.tree)
        assert tree.leaves() == chart.words
        assert tree_probability(grammar, tree) == close_to(highest)
        assert best.probability == close_to(highest / SlowParser(grammar).symbol("S", words))


@seeded
@given(parsed_prefixes())
def test_analyses_share_out_the_prefix(case):
    _, chart = case
    analyses = chart.analyses(200)
    probabilities = [analysis.probability for analysis in analyses]
    assert len({analysis.tree for analysis in analyses}) == len(analyses)
    assert probabilities == close_to(sorted(probabilities, reverse=True))
    assert [a.probability for a in chart.analyses(3)] == close_to(probabilities[:3])
    assert sum(probabilities) < 1 + 1e-9
    if len(analyses) < 200:
        assert sum(probabilities) == close_to(1)
